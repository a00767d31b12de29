#include "app/common/usage.h"

#include "app/platform/paths.h"
#include "engine/formats/values.h"

#include <QRegularExpression>

namespace twenty48::app {
namespace {

/// QCommandLineParser has no optional values, so a bare --daily is given one.
QStringList withDailyDate(QStringList arguments)
{
    static const QRegularExpression dateLike("^([0-9][-0-9/.]*|today)$");
    for (qsizetype index = 1; index < arguments.size() && arguments[index] != "--"; ++index) {
        if (arguments[index] == "--daily" && !dateLike.match(arguments.value(index + 1)).hasMatch())
            arguments[index] = "--daily=today";
    }
    return arguments;
}

} // namespace

UsageError::UsageError(const QString& line) : std::runtime_error(line.toStdString()) {}

UsageError UsageError::badValue(const QString& option, const QString& value, const QString& allowed)
{
    return UsageError(QString("--%1 is %2, but must be %3").arg(option, quotedArgument(value), allowed));
}

QStringList readArguments(int argc, char** argv)
{
    try {
        return platform::commandLine(argc, argv);
    } catch (const platform::EncodingError& error) {
        throw UsageError(error.what());
    }
}

void parseArguments(QCommandLineParser& parser, const QStringList& arguments)
{
    if (parser.parse(withDailyDate(arguments)))
        return;
    const QString unknown = parser.unknownOptionNames().value(0);
    if (unknown.isEmpty())
        throw UsageError(parser.errorText() + " See --help.");
    const QString typed = (unknown.size() == 1 ? "-" : "--") + unknown;
    throw UsageError("unknown option " + quotedArgument(typed) + ": --help lists the options");
}

QString helpText(const QString& synopsis, const QCommandLineParser& parser)
{
    // Qt's own first line knows of no commands, and needs an application object for the program's name.
    return "Usage: " + synopsis + '\n' + parser.helpText().section('\n', 1).trimmed();
}

std::optional<std::uint64_t> numberOption(const QCommandLineParser& parser, const QString& option, std::uint64_t least,
                                          std::uint64_t most)
{
    // The parser complains when asked for the value of an option that the command does not offer.
    if (!parser.optionNames().contains(option))
        return std::nullopt;
    const std::optional<std::uint64_t> number = formats::parseNumber(parser.value(option).toStdString());
    if (!number || *number < least || *number > most)
        throw UsageError::badValue(option, parser.value(option),
                                   QString("a whole number from %1 to %2").arg(least).arg(most));
    return number;
}

QString quotedArgument(const QString& text)
{
    return '"' + QString::fromStdString(formats::clipped(text.toStdString())) + '"';
}

} // namespace twenty48::app
