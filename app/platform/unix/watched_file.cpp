#include "app/platform/file_system.h"

namespace twenty48::app::platform {

WatchedFile::WatchedFile(QString path) : m_path(std::move(path)) {}

std::optional<FileStamp> WatchedFile::stamp() const
{
    return stampOf(m_path);
}

} // namespace twenty48::app::platform
