#pragma once

#include "engine/coach/core/advice.h"

#include <filesystem>
#include <memory>
#include <string>

namespace twenty48::coach {

class EndgameTables;
class OutlookNetwork;

/// Advises on any board under any rules. It is given boards, never a seed. Safe to call from several threads.
class Coach {
public:
    /// Reads nothing yet: networks and tables are loaded from `weightsFolder` when first needed. Without them the coach
    /// falls back to a heuristic. Solving 3x3 exactly needs `cacheFolder` for its table. The folder is made when first
    /// needed.
    explicit Coach(std::filesystem::path weightsFolder, std::optional<std::filesystem::path> cacheFolder = {});
    ~Coach();

    /// Waits for the exact answer where there is one. Returns soon after a stop is requested, with an answer that
    /// should be dropped. Throws `std::bad_alloc`, and is still usable afterwards. If the cache folder
    /// fails, throws a `std::runtime_error` that names the cause, and gives rough advice on 3x3 from then on.
    Advice advise(const Board& board, const Rules& rules, Level level, const std::stop_token& stop = {}) const;

    /// As `advise`, but gives provisional advice rather than wait for a long solve.
    Advice adviseAtOnce(const Board& board, const Rules& rules, Level level, const std::stop_token& stop = {}) const;

    /// How many times `adviseDeeper` can improve on a hint.
    static constexpr int deeperPasses = 3;
    /// An estimate like a hint's, from a search that is about six times longer with each `pass`, from 1 up.
    Advice adviseDeeper(const Board& board, const Rules& rules, int pass, const std::stop_token& stop = {}) const;

    /// Does any long solve that `advise` would wait for. False if it was stopped.
    bool prepare(const Board& board, const Rules& rules, const SolveProgress& progress = {},
                 const std::stop_token& stop = {}) const;

    /// Missing or damaged once any file that was needed has been found so.
    WeightsState weightsState() const;
    /// The same, of only the files that serve games under `rules`.
    WeightsState weightsStateFor(const Rules& rules) const;
    /// In English, which file failed and why; empty if none has.
    std::string weightsFault() const;

    /// Null where the rules are not those that it was trained on, or its weights cannot be read.
    const OutlookNetwork* outlookNetwork(const Rules& rules) const;
    /// Solved on demand, and kept in the cache folder if there is one.
    const EndgameTables& endgameTables() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace twenty48::coach
