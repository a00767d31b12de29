#pragma once

#include "app/common/usage.h"
#include "engine/formats/formats.h"

#include <QCommandLineParser>

#include <optional>

namespace twenty48::app {

/// --size, --seed, --board, --fours, --spawn, --scoring, --goal, --time, --daily and --code. Read them with
/// `parseArguments`.
void addGameOptions(QCommandLineParser& parser);

/// The game of the code in `text`, if it has one. Throws `UsageError`, which names `source`, for a damaged code.
std::optional<Setup> setupFromCode(const QString& text, const QString& source);

/// Nothing if no game option was given. Throws `UsageError`.
std::optional<Setup> setupFromOptions(const QCommandLineParser& parser);

/// What was assumed in reading --board, if that was given. Throws `UsageError`.
std::vector<formats::Note> notesOnBoardOption(const QCommandLineParser& parser);

/// The rules alone, classic where no option says otherwise. Throws `UsageError`.
Rules rulesFromOptions(const QCommandLineParser& parser);

} // namespace twenty48::app
