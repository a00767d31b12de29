#include "engine/coach/training/model.h"

#include "engine/coach/core/advice.h"
#include "engine/coach/core/simple_players.h"
#include "engine/coach/evaluation/outlook_network.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// The empty cells after the best slide and `more` others, with no new tile between them.
int roomAfterSlides(Bitboard board, int more)
{
    constexpr int stuck = -8;
    int most = stuck;
    for (const Bitboard next : FourByFour::slides(board).boards) {
        if (next != board)
            most = std::max(most, std::popcount(FourByFour::empties(next)) +
                                      (more > 0 ? roomAfterSlides(next, more - 1) : 0));
    }
    return most;
}

std::optional<Direction> roomiestMove(Bitboard board, const Slides& slides)
{
    MoveValues room;
    for (std::size_t move = 0; move < room.size(); ++move) {
        const Bitboard afterstate = slides.boards[move];
        const std::uint64_t empties = afterstate == board ? 0 : FourByFour::empties(afterstate);
        for (std::uint64_t rest = empties; rest != 0; rest &= rest - 1) {
            const double next = roomAfterSlides({afterstate.bits | lowestBit(rest)}, 1);
            room[move] = room[move].value_or(0) + next / std::popcount(empties);
        }
    }
    return bestOf(room);
}

class OutlookLearner final : public Learner {
public:
    OutlookLearner(Model& model, int ratePercent, Seed seed)
        : m_weights(model.coarse), m_rate(static_cast<float>(ratePercent) / 100), m_random(seed)
    {
        constexpr std::size_t crowdSize = 24;
        while (m_crowd.size() < crowdSize) {
            std::vector<LessonRule> forgotten;
            std::ranges::copy_if(allLessonRules, std::back_inserter(forgotten),
                                 [this](LessonRule) { return m_random.below(5) == 0; });
            m_crowd.emplace_back(forgotten);
        }
    }

    Tally practise() override
    {
        // Many slips lead to the untidy boards of beginners. They do not change what is learned of a board.
        constexpr std::array slipPercents{0, 0, 0, 0, 1, 1, 2, 3, 5, 5, 10, 10, 20, 30, 50, 100, 100, 100};
        const bool fresh = m_random.below(5) > 0;
        Cast cast{.slipPercent = slipPercents[m_random.below(slipPercents.size())] / (fresh ? 1 : 8)};
        if (!fresh || m_random.below(4) > 0) {
            cast.pupil = &m_crowd[m_random.below(static_cast<int>(m_crowd.size()))];
            cast.advicePercent = m_random.below(4) == 0 ? 95 : 25;
        }
        const double points = play(fresh ? FourByFour::deal(m_random) : dealAdvanced(), cast);
        learnBackward();
        const bool counts = fresh && cast.slipPercent == 0;
        return {.moves = m_steps.size(), .games = counts ? 1U : 0U, .points = counts ? points : 0};
    }

private:
    struct Step {
        Bitboard afterstate;
        /// The player's chance from the board that followed.
        float chanceAfter = 0;
        /// The next move was one that the player meant, so what came of it tells of this one too.
        bool isFollowed = false;
    };

    /// Who plays an episode. With no `pupil` it is one who makes room.
    struct Cast {
        const LessonPlayer* pupil = nullptr;
        int slipPercent = 0;
        int advicePercent = 0;
    };

    /// Large tiles in order from a corner, as on the boards of players better than this one.
    Bitboard dealAdvanced()
    {
        constexpr std::array snake{0, 1, 2, 3, 7, 6, 5, 4};
        constexpr std::array rowByRow{0, 1, 2, 3, 4, 5, 6, 7};
        constexpr std::array triangle{0, 1, 4, 2, 5, 3, 6, 8};
        const std::array<int, 8> cells = std::array{snake, rowByRow, triangle}[m_random.below(3)];
        Bitboard board;
        int rank = 9 + m_random.below(5);
        for (std::size_t placed = 0; placed < cells.size() && rank > 5; ++placed) {
            board.bits |= static_cast<std::uint64_t>(rank) << 4 * cells[placed];
            do
                --rank;
            while (m_random.below(3) == 0);
        }
        return FourByFour::spawn(board, m_random);
    }

    float chanceFrom(Bitboard afterstate) const
    {
        float logOdds = 0;
        for (const std::uint32_t feature : OutlookNetwork::featuresOf(afterstate))
            logOdds += m_weights.weight(feature);
        return OutlookNetwork::chanceOf(logOdds);
    }

    /// However the episode is played, each step records the chance of a player with these shares of advice and slips.
    double play(Bitboard board, const Cast& cast)
    {
        constexpr double adviceShare = 0.25;
        constexpr double slipShare = 0.02;
        double points = 0;
        m_steps.clear();
        while (true) {
            board = cast.pupil ? board : upright(board, cornerOf(board));
            const Slides slides = FourByFour::slides(board);
            const std::optional<Direction> meant = cast.pupil ? cast.pupil->move(board) : roomiestMove(board, slides);
            if (!meant)
                return points;
            MoveValues chances;
            double total = 0;
            for (std::size_t move = 0; move < chances.size(); ++move) {
                if (slides.boards[move] != board)
                    total += chances[move].emplace(chanceFrom(slides.boards[move]));
            }
            const Direction advised = bestOf(chances).value_or(*meant);
            Direction move = m_random.below(100) < cast.advicePercent ? advised : *meant;
            if (m_random.below(100) < cast.slipPercent)
                move = simpleMove(SimplePlayer::Random, board, slides, m_random).value_or(move);
            if (!m_steps.empty()) {
                const double careful =
                    std::lerp(chances[indexOf(*meant)].value_or(0), chances[indexOf(advised)].value_or(0), adviceShare);
                const auto next = static_cast<float>(std::lerp(careful, total / legalMoveCount(chances), slipShare));
                m_steps.back().chanceAfter = std::lerp(next, 1.F, 1 / OutlookNetwork::horizonMoves);
                m_steps.back().isFollowed = move == meant || move == advised;
            }
            const Bitboard afterstate = slides.boards[indexOf(move)];
            if (afterstate.reaches(FourByFour::endRank))
                return points;
            m_steps.push_back({afterstate});
            points += slides.points(indexOf(move));
            board = FourByFour::spawn(afterstate, m_random);
        }
    }

    void learnBackward()
    {
        constexpr float traceDecay = 0.7F;
        float error = 0;
        for (std::size_t index = m_steps.size(); index-- > 0;) {
            const Step& step = m_steps[index];
            const float target = std::clamp(step.chanceAfter + (step.isFollowed ? traceDecay * error : 0), 0.F, 1.F);
            error = target - chanceFrom(step.afterstate);
            // The logistic curve is at most a quarter as steep as its input.
            for (const std::uint32_t feature : OutlookNetwork::featuresOf(step.afterstate))
                m_weights.learn(feature, 4 * m_rate * error / OutlookNetwork::tupleCount);
        }
    }

    LearningTable& m_weights;
    float m_rate;
    Random m_random;
    std::vector<LessonPlayer> m_crowd;
    std::vector<Step> m_steps;
};

} // namespace

std::unique_ptr<Learner> makeOutlookLearner(Model& model, int ratePercent, Seed seed)
{
    return std::make_unique<OutlookLearner>(model, ratePercent, seed);
}

} // namespace twenty48::coach
