#include "app/cli/progress.h"

#include <cstdio>
#include <utility>

#include <unistd.h>

namespace twenty48::cli {
namespace {

constexpr const char* eraseLine = "\r\x1b[K";

} // namespace

Progress::Progress(QString unit) : m_unit(std::move(unit)), m_onTerminal(isatty(STDERR_FILENO) != 0)
{
    m_sinceStart.start();
}

Progress::~Progress()
{
    if (m_lineIsOpen)
        std::fputs(eraseLine, stderr);
}

void Progress::report(std::uint64_t done, std::uint64_t total, const QString& note)
{
    const std::scoped_lock lock(m_mutex);
    const qint64 elapsedMs = m_sinceStart.elapsed();
    if (elapsedMs < m_nextReportMs)
        return;
    m_nextReportMs = elapsedMs + (m_onTerminal ? 200 : 5000);
    QString line = QString("%1 of %2 %3, %4 s").arg(done).arg(total).arg(m_unit).arg(elapsedMs / 1000);
    if (!note.isEmpty())
        line += ", " + note;
    std::fprintf(stderr, "%s%s%s", m_onTerminal ? eraseLine : "", qUtf8Printable(line), m_onTerminal ? "" : "\n");
    m_lineIsOpen = m_onTerminal;
}

} // namespace twenty48::cli
