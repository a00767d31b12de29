#pragma once

#include <QCommandLineParser>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <stdexcept>

namespace twenty48::app {

/// A bad command line. `what()` is one line that names the option and what is allowed.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& line);
    /// `option` is without its dashes; `allowed` completes "it must be".
    static UsageError badValue(const QString& option, const QString& value, const QString& allowed);
};

/// Begins with the program. Needs no application object. Throws `UsageError` for an argument that is not text.
QStringList readArguments(int argc, char** argv);

/// `arguments` begins with the program. Throws `UsageError`. Lets `--daily` go without its date.
void parseArguments(QCommandLineParser& parser, const QStringList& arguments);

/// The answer to --help. `synopsis` is such as "twenty48 [FILE] [options]".
QString helpText(const QString& synopsis, const QCommandLineParser& parser);

/// Nothing if the option has no value. Throws `UsageError` unless it is a whole number in the range.
std::optional<std::uint64_t> numberOption(const QCommandLineParser& parser, const QString& option, std::uint64_t least,
                                          std::uint64_t most);

/// Part of a command line, in quotes and short enough for a message.
QString quotedArgument(const QString& text);

} // namespace twenty48::app
