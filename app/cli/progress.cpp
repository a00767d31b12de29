#include "app/cli/progress.h"

#include "app/common/time_left.h"
#include "app/platform/terminal.h"

#include <cstdio>
#include <utility>

namespace twenty48::cli {
namespace {

constexpr const char* eraseLine = "\r\x1b[K";

} // namespace

Progress::Progress(QString label) : m_label(std::move(label)), m_onTerminal(app::platform::errorsGoToTerminal())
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
    print(QString("%1 of %2 %3").arg(done).arg(total).arg(m_label), note);
}

void Progress::reportShare(double done, const QString& note)
{
    print(QString("%1: %2%").arg(m_label).arg(static_cast<int>(done * 100)), note);
}

void Progress::reportShareAndTimeLeft(double done)
{
    const std::optional<int> left = app::secondsLeft(done, m_sinceStart.elapsed());
    reportShare(done, left ? QString("about %1 s left").arg(*left) : QString());
}

void Progress::print(const QString& amount, const QString& note)
{
    const std::scoped_lock lock(m_mutex);
    const qint64 elapsedMs = m_sinceStart.elapsed();
    if (elapsedMs < m_nextReportMs)
        return;
    m_nextReportMs = elapsedMs + (m_onTerminal ? 200 : 5000);
    QString line = amount + QString(", %1 s").arg(elapsedMs / 1000);
    if (!note.isEmpty())
        line += ", " + note;
    std::fprintf(stderr, "%s%s%s", m_onTerminal ? eraseLine : "", qUtf8Printable(line), m_onTerminal ? "" : "\n");
    m_lineIsOpen = m_onTerminal;
}

} // namespace twenty48::cli
