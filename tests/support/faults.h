#pragma once

#include <QString>

#include <system_error>

namespace twenty48::testing {

/// While it lasts, no file of this process can be written past its first `bytes`, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(int bytes = 0);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

    /// What the C library then reports.
    static std::errc error();

private:
    quint64 m_oldLimit = 0;
};

/// Sanitizers reserve terabytes of addresses, and abort when they get no more.
inline constexpr bool canLimitMemory = TWENTY48_SANITIZED == 0;

/// While it lasts, this process can allocate only `spareBytes` more, as under `ulimit -d`.
class ScarceMemory {
public:
    explicit ScarceMemory(quint64 spareBytes);
    ~ScarceMemory();
    Q_DISABLE_COPY_MOVE(ScarceMemory)

private:
    quint64 m_oldLimit;
};

/// While it lasts, the folder and its files can be read but not written, even by root.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString folder);
    ~ReadOnlyFolder();
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString m_folder;
};

enum class Access : std::uint8_t { None, Read, Write };

/// While it lasts, permissions bind this process: root hands the folder to another user, and acts as that one.
class AnotherUser {
public:
    explicit AnotherUser(QString folder);
    ~AnotherUser();
    Q_DISABLE_COPY_MOVE(AnotherUser)

    /// To the folder itself: `Read` lets no file be added, renamed or deleted.
    void allow(Access access) const;

private:
    QString m_folder;
};

} // namespace twenty48::testing
