#include "app/cli/console.h"

#include "app/common/time_left.h"
#include "app/platform/terminal.h"

#include <QJsonDocument>

#include <cerrno>
#include <system_error>
#include <utility>

namespace twenty48::cli {
namespace {

void writeBytes(const QByteArray& bytes)
{
    if (!app::platform::writeTo(app::platform::Stream::Output, bytes))
        throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

QByteArray compactJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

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

void printLine(const QString& text)
{
    writeBytes(text.toUtf8() + '\n');
}

void printJson(const QJsonObject& object)
{
    writeBytes(compactJson(object) + '\n');
}

void printJsonWithArray(const QJsonObject& object, const char* name, std::size_t count,
                        const std::function<QJsonObject(std::size_t index)>& itemAt)
{
    constexpr qsizetype blockBytes = qsizetype{64} << 10;
    QByteArray block = compactJson(object).chopped(1) + (object.isEmpty() ? "\"" : ",\"") + name + "\":[";
    for (std::size_t index = 0; index < count; ++index) {
        if (index > 0)
            block += ',';
        block += compactJson(itemAt(index));
        if (block.size() >= blockBytes)
            writeBytes(std::exchange(block, {}));
    }
    writeBytes(block + "]}\n");
}

void printError(const QString& text)
{
    app::platform::writeTo(app::platform::Stream::Errors, "twenty48-cli: " + text.toUtf8() + '\n');
}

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

void Progress::reportShare(double done, bool withTimeLeft)
{
    const std::optional<int> left = withTimeLeft ? app::secondsLeft(done, m_sinceStart.elapsed()) : std::nullopt;
    print(QString("%1: %2%").arg(m_label).arg(static_cast<int>(done * 100)),
          left ? QString("about %1 s left").arg(*left) : QString());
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
