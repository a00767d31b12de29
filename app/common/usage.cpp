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

struct OptionInHelp {
    QString name;
    /// Such as "RxC". Empty if the option takes none.
    QString value;
};

/// The help text is the only place where the parser lists its options.
QList<OptionInHelp> optionsOf(const QCommandLineParser& parser)
{
    static const QRegularExpression optionLine("^  (?:-\\S, )*(--[-\\w]+)(?: <([^>]+)>)?",
                                               QRegularExpression::MultilineOption);
    QList<OptionInHelp> options;
    for (auto matches = optionLine.globalMatch(parser.helpText()); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        options.append({match.captured(1), match.captured(2)});
    }
    return options;
}

QString parseFault(const QCommandLineParser& parser, const QStringList& arguments)
{
    QStringList names;
    for (const OptionInHelp& option : optionsOf(parser)) {
        if (option.name == arguments.last() && !option.value.isEmpty())
            return QString("%1 needs a value: %1 %2").arg(option.name, option.value);
        names.append(option.name);
    }
    const QStringList unknown = parser.unknownOptionNames();
    if (unknown.isEmpty())
        return parser.errorText();
    const QString typed = (unknown.first().size() == 1 ? "-" : "--") + unknown.first();
    return QString("unknown option %1: the options are %2").arg(quotedArgument(typed), names.join(", "));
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
    const QStringList completed = withDailyDate(arguments);
    if (!parser.parse(completed))
        throw UsageError(parseFault(parser, completed));
}

std::optional<std::uint64_t> numberOption(const QCommandLineParser& parser, const QString& option, std::uint64_t least,
                                          std::uint64_t most)
{
    if (parser.values(option).isEmpty())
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
