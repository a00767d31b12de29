#pragma once

#include <QString>

#include <memory>

namespace twenty48::app::platform {

/// Keeps other processes out of a folder until this one ends, however it ends.
class FolderLock {
public:
    explicit FolderLock(const QString& folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// False only if another process holds the folder.
    bool tryLock();

private:
    struct Handle;
    std::unique_ptr<Handle> m_handle;
};

} // namespace twenty48::app::platform
