#pragma once

#include "engine/coach/core/bitboard.h"
#include "engine/coach/core/simple_players.h"
#include "engine/coach/evaluation/tuples.h"
#include "engine/coach/training/model.h"
#include "engine/coach/training/trainer.h"

#include <optional>
#include <vector>

namespace twenty48::coach {

/// A board as some player might have built it: large tiles up to `top` in a snake, a block, a staircase or no order
/// at all, with a few small ones around them. `size` is 3x3 to 4x4. At least two cells stay empty.
Bitboard dealFormation(Size size, Tile top, Random& random);

/// Recent boards from every stage of the game, so that training can start where games are lost instead of playing
/// thousands of easy moves to get there.
class StagePool {
public:
    /// The stages divide the tile sums up to twice the largest tile.
    static constexpr int stageCount = 32;

    void remember(int stage, Bitboard board, Random& random)
    {
        if (stage >= stageCount)
            return;
        std::vector<Bitboard>& boards = m_stages[stage];
        if (boards.size() < boardsPerStage)
            boards.push_back(board);
        else
            boards[random.below(boardsPerStage)] = board;
    }

    /// Each large tile that a stage must hold doubles its chance. Nothing if the stage drawn has not
    /// been reached yet.
    std::optional<Bitboard> draw(Random& random) const
    {
        int stage = 0;
        for (int bit = 1; bit < stageCount; bit *= 2)
            stage = stage * 2 + (random.below(3) != 0 ? 1 : 0);
        const std::vector<Bitboard>& boards = m_stages[stage];
        if (boards.empty())
            return std::nullopt;
        return boards[random.below(static_cast<int>(boards.size()))];
    }

private:
    static constexpr int boardsPerStage = 512;

    std::array<std::vector<Bitboard>, stageCount> m_stages;
};

/// Learns the further points to expect from a board just after a slide, by TD(0.5) backward over each episode.
template <class Shape>
class PointsLearner final : public Learner {
public:
    PointsLearner(Model& model, Curriculum curriculum, Seed seed)
        : m_model(model), m_curriculum(curriculum), m_random(seed)
    {
    }

    Tally practise() override
    {
        Tally tally;
        if (m_untidyMoves * 100 < m_moves * m_curriculum.untidyPercent) {
            tally = run(untidyEpisode());
            m_untidyMoves += tally.moves;
        } else if (m_foreignMoves * 100 < m_moves * m_curriculum.foreignPercent) {
            tally = run(foreignEpisode());
            m_foreignMoves += tally.moves;
        } else if (const std::optional<Bitboard> start = lateStart()) {
            tally = run({.start = *start, .maxMoves = lateEpisodeMoves});
            m_lateMoves += tally.moves;
        } else {
            tally = run({.start = m_replayFrom.value_or(Shape::deal(m_random))});
            tally.games = m_replayFrom ? 0 : 1;
            const bool replay =
                m_steps.size() > shortestReplay && (m_lost || Shape::countsPoints) && ++m_replays <= maxReplays;
            m_replayFrom = replay ? std::optional(m_steps[m_steps.size() / 2].before) : std::nullopt;
            m_replays = replay ? m_replays : 0;
        }
        m_moves += tally.moves;
        tally.points *= static_cast<double>(tally.games);
        return tally;
    }

private:
    static constexpr int stageWidth = (2 << Shape::topRank) / StagePool::stageCount;
    static constexpr std::size_t foreignEpisodeMoves = 200;
    static constexpr std::size_t lateEpisodeMoves = 600;
    static constexpr std::size_t shortestReplay = 20;
    static constexpr int maxReplays = 6;
    static constexpr float lambda = 0.5F;

    struct Episode {
        Bitboard start;
        std::size_t maxMoves = Shape::episodeMoves;
        SimplePlayer slipper = SimplePlayer::Random;
        int slipPercent = 0;
        /// Its boards come from the network's own play, so they may start later episodes.
        bool native = true;
    };

    struct Step {
        Bitboard before;
        Bitboard afterstate;
        float points;
        /// Of the best move from `before`, its points included.
        float bestValue;
        bool slipped;
    };

    std::optional<Bitboard> lateStart()
    {
        return m_lateMoves * 100 < m_moves * m_curriculum.latePercent ? m_pool.draw(m_random) : std::nullopt;
    }

    Episode untidyEpisode()
    {
        constexpr std::array slipPercents{100, 70, 40, 15, 5};
        return {.start = Shape::deal(m_random),
                .maxMoves = 3000,
                .slipper = allSimplePlayers[m_random.below(allSimplePlayers.size())],
                .slipPercent = slipPercents[m_random.below(slipPercents.size())],
                .native = false};
    }

    Episode foreignEpisode()
    {
        return {.start = Shape::spawn(dealFormation(Shape::size, Tile::fromRank(Shape::topRank), m_random), m_random),
                .maxMoves = foreignEpisodeMoves,
                .slipPercent = m_random.below(4) == 0 ? 3 : 0,
                .native = false};
    }

    Tally run(const Episode& episode)
    {
        return runOn(fastestCodePath(), [&] {
            learnBackward(play(episode));
            Tally tally{.moves = m_steps.size()};
            for (const Step& step : m_steps)
                tally.points += step.points;
            return tally;
        });
    }

    float valueOf(const Features<Shape>& features) const
    {
        float fine = 0;
        float coarse = 0;
#pragma GCC unroll 8
        for (const Feature feature : features) {
            fine += m_model.fine.weight(feature);
            coarse += m_model.coarse.weight(coarseOf(feature));
        }
        return fine + coarse;
    }

    /// The best move and its value, or nothing if none is left.
    std::optional<std::pair<std::size_t, float>> bestMove(Bitboard board, const Slides& slides) const
    {
        std::array<Features<Shape>, 4> features;
        for (std::size_t move = 0; move < 4; ++move) {
            if (slides.boards[move] == board)
                continue;
            features[move] = featuresOf<Shape>(Shape::viewOf(slides.boards[move]));
#pragma GCC unroll 8
            for (const Feature feature : features[move])
                m_model.fine.prefetchWeight(feature);
        }
        std::optional<std::pair<std::size_t, float>> best;
        for (std::size_t move = 0; move < 4; ++move) {
            if (slides.boards[move] == board)
                continue;
            const float further = Shape::winsPrize(slides.boards[move]) ? Shape::prize : valueOf(features[move]);
            const float value = pointsOf<Shape>(slides, move) + further;
            if (!best || value > best->second)
                best = {move, value};
        }
        return best;
    }

    /// Fills `m_steps`, and returns the value of the board on which it stopped.
    float play(const Episode& episode)
    {
        m_steps.clear();
        Bitboard board = episode.start;
        int sum = board.tileSum();
        while (true) {
            const Slides slides = Shape::slides(board);
            const auto best = bestMove(board, slides);
            m_lost = !best;
            if (m_lost)
                return 0;
            std::size_t move = best->first;
            if (episode.slipPercent > 0 && m_random.below(100) < episode.slipPercent)
                move = indexOf(*simpleMove(episode.slipper, board, slides, m_random));
            const Bitboard afterstate = slides.boards[move];
            if (m_steps.size() == episode.maxMoves || afterstate.reaches(Shape::endRank) ||
                Shape::winsPrize(afterstate))
                return best->second;
            m_steps.push_back({board, afterstate, slides.points(move), best->second, move != best->first});

            board = Shape::spawn(afterstate, m_random);
            const int added = ((board.bits ^ afterstate.bits) & Bitboard::lowBitOfEachCell) != 0 ? 2 : 4;
            sum += added;
            if (sum % stageWidth < added && episode.native)
                m_pool.remember(sum / stageWidth, board, m_random);
        }
    }

    void learnBackward(float target)
    {
        if (m_steps.empty())
            return;
        if constexpr (!Shape::countsPoints)
            target *= Shape::discount;
        const float rate = static_cast<float>(m_curriculum.ratePercent) / 100;
        Features<Shape> next = featuresOf<Shape>(Shape::viewOf(m_steps.back().afterstate));
        for (std::size_t index = m_steps.size(); index-- > 0;) {
            const Features<Shape> features = next;
            next = featuresOf<Shape>(Shape::viewOf(m_steps[index == 0 ? 0 : index - 1].afterstate));
#pragma GCC unroll 8
            for (const Feature feature : next) {
                m_model.fine.prefetchWeight(feature);
                m_model.fine.prefetchErrors(feature);
            }
            const Step& step = m_steps[index];
            target += Shape::rewardFor(step.afterstate);
            const float value = valueOf(features);
            const float share = (target - value) * rate / (2 * features.size());
#pragma GCC unroll 4
            for (const Feature feature : features) {
                m_model.fine.learn(feature, share);
                m_model.coarse.learn(coarseOf(feature), share);
            }
            // What followed a slip says nothing about best play, so the trace is cut there.
            const float points = Shape::countsPoints ? step.points : 0;
            target = step.slipped ? step.bestValue : points + lambda * target + (1 - lambda) * valueOf(features);
            target *= Shape::discount;
        }
    }

    Model& m_model;
    Curriculum m_curriculum;
    Random m_random;
    StagePool m_pool;
    std::vector<Step> m_steps;
    std::optional<Bitboard> m_replayFrom;
    int m_replays = 0;
    /// Whether the last episode ended with no move left.
    bool m_lost = false;
    std::uint64_t m_moves = 0;
    std::uint64_t m_lateMoves = 0;
    std::uint64_t m_untidyMoves = 0;
    std::uint64_t m_foreignMoves = 0;
};

} // namespace twenty48::coach
