#include "tests/support/faults.h"

#include <QDir>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace twenty48::testing {
namespace {

rlim_t exchangeFileSizeLimit(rlim_t bytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlim_t old = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return old;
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

FullDisk::FullDisk(int bytes) : m_oldLimit(exchangeFileSizeLimit(bytes))
{
    std::signal(SIGXFSZ, SIG_IGN);
}

FullDisk::~FullDisk()
{
    exchangeFileSizeLimit(m_oldLimit);
}

ReadOnlyFolder::ReadOnlyFolder(QString folder) : m_folder(std::move(folder))
{
    constexpr uid_t nobody = 65534;
    setWritable(m_folder, false);
    actAs(nobody);
}

ReadOnlyFolder::~ReadOnlyFolder()
{
    actAs(0);
    setWritable(m_folder, true);
}

} // namespace twenty48::testing
