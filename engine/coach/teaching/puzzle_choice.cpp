#include "engine/coach/teaching/puzzle_choice.h"

#include "engine/coach/teaching/puzzle.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

bool offersAChoice(const Verdict& verdict)
{
    return legalMoveCount(verdict.losses) >= 3;
}

/// The clearest mistakes of each part of the game, the clearest first. Unchecked, the last moves would crowd out all
/// the others, since they always cost most.
std::vector<std::size_t> clearMistakesIn(std::span<const Verdict> verdicts)
{
    constexpr std::size_t parts = 8;
    constexpr std::size_t mostFromAPart = 8;
    const auto clearness = [&](std::size_t move) {
        return std::pair(offersAChoice(verdicts[move]), leadOf(verdicts[move].losses));
    };
    std::vector<std::size_t> mistakes;
    for (std::size_t part = 0; part < parts; ++part) {
        std::vector<std::size_t> moves;
        for (std::size_t move = verdicts.size() * part / parts; move < verdicts.size() * (part + 1) / parts; ++move) {
            if (isFlagged(verdicts[move].grade) && leadOf(verdicts[move].losses) >= clearLead)
                moves.push_back(move);
        }
        std::ranges::stable_sort(moves, std::greater(), clearness);
        moves.resize(std::min(moves.size(), mostFromAPart));
        mistakes.insert(mistakes.end(), moves.begin(), moves.end());
    }
    std::ranges::stable_sort(mistakes, std::greater(), clearness);
    return mistakes;
}

} // namespace

std::vector<std::size_t> puzzleMovesOf(const Game& game, std::span<const Verdict> verdicts)
{
    // Each with the number of clearer ones of its habit.
    std::vector<std::pair<int, std::size_t>> fair;
    std::array<int, allHabits.size()> counts{};
    for (const std::size_t move : clearMistakesIn(verdicts)) {
        const Puzzle puzzle = Puzzle::of(game.rules(), game.positionAt(move).board, verdicts[move]);
        if (const std::optional<Habit> habit = puzzle.habit(); habit && puzzle.isFair())
            fair.emplace_back(counts[indexOf(*habit)]++, move);
    }
    std::ranges::stable_sort(fair, {}, [](const auto& ranked) { return ranked.first; });

    constexpr std::size_t leastMovesApart = 5;
    std::vector<std::size_t> chosen;
    for (const auto& ranked : fair) {
        const std::size_t move = ranked.second;
        const auto clashes = [&](std::size_t other) {
            return std::max(move, other) - std::min(move, other) < leastMovesApart ||
                   (!offersAChoice(verdicts[move]) && !offersAChoice(verdicts[other]));
        };
        if (chosen.size() < mostPuzzlesFromAGame && std::ranges::none_of(chosen, clashes))
            chosen.push_back(move);
    }
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace twenty48::coach
