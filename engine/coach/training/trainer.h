#pragma once

#include "engine/coach/evaluation/network.h"
#include "engine/random.h"

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>

namespace twenty48::coach {

/// The first three are percentages of the moves trained. The rest are whole games, each replayed from its midpoint
/// until little is left.
struct Curriculum {
    /// Short episodes from boards that are crowded with large tiles.
    int latePercent = 35;
    /// Games in which a simple player makes some or all of the moves.
    int untidyPercent = 5;
    /// Short episodes from other players' formations, which the network's own play would never show it.
    int foreignPercent = 25;
    /// Of the full learning rate. A last stretch at a low rate settles the weights.
    int ratePercent = 100;
};

struct TrainingPlan {
    NetworkKind kind = NetworkKind::FourByFour;
    /// The total to reach, counting the moves already in the checkpoint.
    std::uint64_t moves = 0;
    /// With one thread, the same plan gives the same weights.
    unsigned threads = 1;
    Seed seed{1};
    Curriculum curriculum = {};
    /// Resumed if it exists, and written at intervals and at the end.
    std::optional<std::filesystem::path> checkpoint = {};
    std::chrono::seconds checkpointInterval{300};
    /// Where the packed weights go.
    std::optional<std::filesystem::path> out = {};
    /// The default is the size that ships.
    std::optional<std::size_t> maxBytes = {};
};

struct TrainingProgress {
    std::uint64_t movesTrained = 0;
    /// Both since the last report. The score is that of whole games without search, if any ended.
    double movesPerSecond = 0;
    std::optional<double> meanScore;
};

/// Called every few seconds on the thread that called `train`. Returning false ends training early.
using TrainingReport = std::function<bool(const TrainingProgress&)>;

/// Trains, then writes the checkpoint, and the weights unless it was ended early. Returns the moves trained in all.
/// Throws `DataFileError`.
std::uint64_t train(const TrainingPlan& plan, const TrainingReport& report = {});

} // namespace twenty48::coach
