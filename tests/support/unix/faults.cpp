#include "tests/support/faults.h"

#include <QDir>

#include <csignal>
#include <fstream>
#include <sys/resource.h>
#include <unistd.h>

namespace twenty48::testing {
namespace {

constexpr uid_t nobody = 65534;

rlim_t exchangeLimit(int resource, rlim_t bytes)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    const rlim_t old = std::exchange(limit.rlim_cur, bytes);
    setrlimit(resource, &limit);
    return old;
}

quint64 dataBytes()
{
    // The sixth figure counts the pages of data and stack.
    std::ifstream figures("/proc/self/statm");
    quint64 pages = 0;
    for (int figure = 0; figure < 6; ++figure)
        figures >> pages;
    return pages * sysconf(_SC_PAGESIZE);
}

void setWritable(const QString& folder, bool writable)
{
    const QFile::Permissions files =
        QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther | (writable ? QFile::WriteOwner : QFile::Permission());
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        QFile::setPermissions(file.filePath(), files);
    QFile::setPermissions(folder, files | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
}

/// Permissions do not bind root, so root acts as another user meanwhile.
void actAs(uid_t user)
{
    if (getuid() == 0 && seteuid(user) != 0)
        qFatal("cannot change user");
}

} // namespace

FullDisk::FullDisk(int bytes) : m_oldLimit(exchangeLimit(RLIMIT_FSIZE, bytes))
{
    std::signal(SIGXFSZ, SIG_IGN);
}

FullDisk::~FullDisk()
{
    exchangeLimit(RLIMIT_FSIZE, m_oldLimit);
}

std::errc FullDisk::error()
{
    return std::errc::file_too_large;
}

ScarceMemory::ScarceMemory(quint64 spareBytes) : m_oldLimit(exchangeLimit(RLIMIT_DATA, dataBytes() + spareBytes)) {}

ScarceMemory::~ScarceMemory()
{
    exchangeLimit(RLIMIT_DATA, m_oldLimit);
}

ReadOnlyFolder::ReadOnlyFolder(QString folder) : m_folder(std::move(folder))
{
    setWritable(m_folder, false);
    actAs(nobody);
}

ReadOnlyFolder::~ReadOnlyFolder()
{
    actAs(0);
    setWritable(m_folder, true);
}

AnotherUser::AnotherUser(QString folder) : m_folder(std::move(folder))
{
    if (getuid() != 0)
        return;
    QFileInfoList owned = QDir(m_folder).entryInfoList(QDir::Files) << QFileInfo(m_folder);
    // The way there must be open too.
    if (const QFileInfo parent(QFileInfo(m_folder).path()); parent.filePath() != QDir::tempPath())
        owned << parent;
    for (const QFileInfo& file : owned) {
        if (chown(QFile::encodeName(file.filePath()), nobody, nobody) != 0)
            qFatal("cannot hand over %s", qPrintable(file.filePath()));
    }
    actAs(nobody);
}

AnotherUser::~AnotherUser()
{
    actAs(0);
}

void AnotherUser::allow(Access access) const
{
    QFile::Permissions permissions;
    if (access != Access::None)
        permissions = QFile::ReadOwner | QFile::ExeOwner;
    if (!QFile::setPermissions(m_folder, permissions.setFlag(QFile::WriteOwner, access == Access::Write)))
        qFatal("cannot change the permissions of %s", qPrintable(m_folder));
}

} // namespace twenty48::testing
