#pragma once

#include "engine/coach/coach.h"

#include <QCommandLineParser>

#include <atomic>

/// What the coach's commands share. Each reader throws `app::UsageError`.
namespace twenty48::cli {

void addLevelOption(QCommandLineParser& parser);
coach::Level levelFromOptions(const QCommandLineParser& parser);

void addThreadsOption(QCommandLineParser& parser);
unsigned threadsFromOptions(const QCommandLineParser& parser);

void addWeightsOption(QCommandLineParser& parser);

/// Nothing if the option was not given.
std::optional<std::filesystem::path> pathOption(const QCommandLineParser& parser, const QString& option);

/// The value of --checkpoint, which --out must not overwrite.
std::optional<std::filesystem::path> checkpointFromOptions(const QCommandLineParser& parser);

/// The coach with the weights that the options name.
class CommandLineCoach : public coach::Coach {
public:
    explicit CommandLineCoach(const QCommandLineParser& parser);

    /// Says on standard error, once, if the coach has had to do without its weights. Safe on several threads.
    void warnOfFallback();

private:
    std::atomic_flag m_warned;
};

} // namespace twenty48::cli
