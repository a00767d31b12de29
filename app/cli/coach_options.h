#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/endgame/endgame_tables.h"

#include <QCommandLineParser>

#include <set>

/// What the coach's commands share. Each reader throws `app::UsageError`.
namespace twenty48::cli {

/// `usual` completes "Default:" in the help.
void addLevelOption(QCommandLineParser& parser, const QString& usual);
/// Nothing if the option was not given.
std::optional<coach::Level> levelFromOptions(const QCommandLineParser& parser);

void addThreadsOption(QCommandLineParser& parser);
unsigned threadsFromOptions(const QCommandLineParser& parser);

/// --weights and --cache-dir.
void addCoachFolderOptions(QCommandLineParser& parser);
void addCacheFolderOption(QCommandLineParser& parser);
std::filesystem::path cacheFolderFromOptions(const QCommandLineParser& parser);

/// Nothing if the option was not given.
std::optional<std::filesystem::path> pathOption(const QCommandLineParser& parser, const QString& option);

/// The value of --checkpoint, which --out must not overwrite.
std::optional<std::filesystem::path> checkpointFromOptions(const QCommandLineParser& parser);

/// The coach with the folders that the options name.
class CommandLineCoach : public coach::Coach {
public:
    explicit CommandLineCoach(const QCommandLineParser& parser);

    /// Does any long solve that advice on `board` needs, with progress on standard error. If its table cannot be
    /// kept, it says why, and the advice there is rough.
    void solveWithProgress(const Board& board, const Rules& rules) const;
    /// Says on standard error, once for each file, if the coach has had to do without weights for these rules.
    void warnOfFallback(const Rules& rules);

private:
    std::set<std::string> m_reportedFaults;
};

/// What a move gives up, such as "0.3%".
QString lossText(double share);

/// Such as "about 20 s and 400 MB".
QString costText(const coach::EndgameCost& cost);
/// Tells the cost of a long solve, its progress, and any fault of the cache.
coach::EndgameTables::Found obtainWithProgress(const coach::EndgameTables& tables, const coach::EndgamePlan& plan,
                                               unsigned threads);

} // namespace twenty48::cli
