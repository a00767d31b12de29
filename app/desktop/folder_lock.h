#pragma once

#include <QLockFile>

namespace twenty48::app {

/// Keeps other processes out of a folder until this one ends, however it ends.
class FolderLock {
public:
    explicit FolderLock(const QString& folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// False only if another process holds the folder.
    bool tryLock();

private:
#ifdef Q_OS_UNIX
    int m_descriptor;
#else
    QLockFile m_file;
#endif
};

} // namespace twenty48::app
