#include "engine/coach/rival_levels.h"

#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/search/board_search.h"

namespace twenty48::coach {
namespace {

struct RivalSkill {
    /// For a usual move.
    Duration pace;
    /// Of a thousand moves, those that are any legal one.
    int slips;
    /// How many boards it may weigh for a move on a small board, where one look ahead decides more than slips do.
    std::size_t foresight = 0;
    /// It judges by the network that learned to score, and not by the one that learned how people fare.
    bool isExpert = false;
};

constexpr std::array<RivalSkill, rivalLevels.size()> rivalSkills{{
    {Duration(1400), 750},
    {Duration(850), 340},
    {Duration(520), 100},
    {Duration(320), 15, 200},
    {Duration(190), 1, 3000, true},
}};

/// On a large board a level could play for ever. This is an hour for the quickest.
constexpr std::size_t mostRivalMoves = 20'000;

/// Under rules that no network has learned, it judges by a heuristic.
Direction choiceOf(const Coach& coach, const RivalSkill& skill, const Board& board, const Rules& rules, Random& dice)
{
    const auto bestBy = [&](const Evaluator& evaluate, std::size_t foresight) {
        return bestOf(searchBoard(board, rules, evaluate, foresight)).value();
    };
    if (dice.below(1000) < skill.slips)
        return bestBy([&](const Board& /*slid*/) { return dice.below(1000); }, 0);
    const OutlookNetwork* learner = coach.outlookNetwork(rules);
    if (!learner)
        return bestBy(heuristicValue, rules.size.cellCount() <= Size().cellCount() ? skill.foresight : 0);
    if (skill.isExpert)
        return coach.advise(board, rules, Level::Fast).move.value();
    return bestBy(outlookEvaluator(learner, rules, board), 0);
}

/// People play in bursts, and look twice at a full board.
Duration thinkingTime(const RivalSkill& skill, const Board& board, Random& dice)
{
    const bool hesitates = dice.below(board.emptyCount() <= 2 ? 4 : 20) == 0;
    return skill.pace * (50 + dice.below(80) + (hesitates ? 200 : 0)) / 100;
}

} // namespace

Game playAsLevel(const Coach& coach, Rival level, const Setup& setup, const std::stop_token& stop)
{
    const RivalSkill& skill = rivalSkills.at(levelNumberOf(level) - 1);
    Random dice(Seed{static_cast<std::uint64_t>(level)});
    Game game(setup);
    while (!game.isOver() && game.moveCount() < mostRivalMoves && !stop.stop_requested()) {
        const Direction move = choiceOf(coach, skill, game.board(), setup.rules, dice);
        if (game.moveCount() > 0)
            game.addTime(thinkingTime(skill, game.board(), dice));
        game.play(move);
    }
    return game;
}

} // namespace twenty48::coach
