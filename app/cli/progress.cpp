#include "app/cli/progress.h"

#include "app/common/time_left.h"
#include "app/platform/terminal.h"

#include <utility>

namespace twenty48::cli {
namespace {

void printProgress(const QString& text)
{
    app::platform::writeTo(app::platform::Stream::Errors, text.toUtf8());
}

/// With spaces, since not every console knows the escape code for it.
QString erasureOf(qsizetype columns)
{
    return '\r' + QString(columns, ' ') + '\r';
}

} // namespace

Progress::Progress(QString label) : m_label(std::move(label)), m_onTerminal(app::platform::errorsGoToTerminal())
{
    m_sinceStart.start();
}

Progress::~Progress()
{
    if (m_openColumns > 0)
        printProgress(erasureOf(m_openColumns));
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
    printProgress(m_onTerminal ? erasureOf(std::exchange(m_openColumns, line.size())) + line : line + '\n');
}

} // namespace twenty48::cli
