#pragma once

#include "engine/setup.h"
#include "engine/turn.h"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace twenty48 {

/// What undo does not take back.
struct Facts {
    Duration timePlayed{};
    std::size_t undos = 0;
    std::size_t hints = 0;
    std::size_t autoplayed = 0;
    /// The score before the first help.
    Score unaidedScore;
    /// The highest score and tile at any time.
    Score peakScore;
    Tile peakTile;
    /// The player has seen this seed's tiles in another game.
    bool seedRepeated = false;

    bool assisted() const { return seedRepeated || undos + hints + autoplayed > 0; }
    /// Nothing without a time limit.
    std::optional<Duration> timeLeftUnder(const Rules& rules) const
    {
        return rules.timeLimit ? std::optional(std::max(Duration(), *rules.timeLimit - timePlayed)) : std::nullopt;
    }

    bool operator==(const Facts&) const = default;
};

/// A setup, the turns played from it, and a cursor: the turns after the cursor are the ones to redo.
class Game {
public:
    /// A position is kept every this many turns, which bounds the cost of any seek.
    static constexpr std::size_t checkpointInterval = 256;

    /// Throws `InputError` if the rules are out of range, or the start board is empty or of another size.
    explicit Game(const Setup& setup);

    /// Rebuilds a stored game without replaying it. `checkpoints` is as `checkpoints()` gave it.
    /// Throws `InputError` if the parts do not fit together.
    static Game restore(const Setup& setup, std::vector<Turn> turns, std::vector<Position> checkpoints,
                        std::size_t cursor, const Facts& facts);

    const Setup& setup() const { return m_setup; }
    const Rules& rules() const { return m_setup.rules; }
    const Facts& facts() const { return m_facts; }
    const Board& board() const { return m_position.board; }
    Score score() const { return m_position.score; }
    /// Moves made so far: the cursor.
    std::size_t moveCount() const { return m_cursor; }
    /// Every turn, undone ones included.
    std::span<const Turn> turns() const { return m_turns; }
    /// The turns before the cursor.
    std::span<const Turn> playedTurns() const { return turns().first(m_cursor); }
    /// The positions after 0, 256, 512... turns.
    std::span<const Position> checkpoints() const { return m_checkpoints; }

    std::optional<Duration> timeLeft() const { return m_facts.timeLeftUnder(rules()); }
    bool isOutOfTime() const { return timeLeft() == Duration(); }
    /// No move is left, or no time.
    bool isOver() const;
    bool isWon() const { return board().topTile() >= rules().goal; }
    bool canUndo() const { return m_cursor > 0 && m_setup.allowsHelp(); }
    bool canRedo() const { return m_cursor < m_turns.size() && !isOutOfTime(); }

    /// Makes a move, or nothing if it is blocked or too late. The move that was just undone is a redo; any other
    /// drops the undone turns.
    std::optional<Step> play(Direction direction);
    /// Adds a recorded turn at the cursor. Throws `InputError`, and changes nothing, if the rules forbid it.
    void append(const Turn& turn);
    /// Returns the step that was taken back, as it was played.
    std::optional<Step> undo();
    std::optional<Step> redo();
    /// Moves the cursor, to at most `turns().size()`, without counting an undo.
    void seek(std::size_t moves);

    /// The position after `moves` turns, at most `turns().size()`.
    Position positionAt(std::size_t moves) const;
    /// The step of `turns()[index]`.
    Step stepAt(std::size_t index) const;
    /// A practice game, with no time limit, from the first `moves` turns of this one. Its new tiles come from `seed`.
    Game branchAt(std::size_t moves, Seed seed) const;

    /// Stops at the time limit.
    void addTime(Duration time);
    void noteHint() { ++m_facts.hints; }
    void noteRepeatedSeed() { m_facts.seedRepeated = true; }
    /// Call before the `play` that it describes.
    void noteAutoplay() { ++m_facts.autoplayed; }
    /// For readers of records, after the last `append`.
    void setFacts(const Facts& facts) { m_facts = facts; }

private:
    void dropUndoneTurns();
    void push(const Turn& turn, const Board& after, Score gained);
    void advance(const Board& after, Score gained);

    Setup m_setup;
    Facts m_facts;
    std::vector<Turn> m_turns;
    std::vector<Position> m_checkpoints;
    Position m_position;
    std::size_t m_cursor = 0;
};

/// Plays a recorded turn on `position`, trusting it to be legal.
void applyTurn(Position& position, const Turn& turn, Scoring scoring, Transitions* transitions = nullptr);
/// The same, as a step with its transitions.
Step stepOf(const Board& before, const Turn& turn, Scoring scoring);

/// Calls `visit(move, before, after)` for each move that was played, with the index of its turn and the two boards.
template <typename Visit>
void forEachMove(const Game& game, Visit visit)
{
    Position position = game.setup().start;
    for (std::size_t move = 0; move < game.moveCount(); ++move) {
        const Board before = position.board;
        applyTurn(position, game.turns()[move], game.rules().scoring);
        visit(move, before, position.board);
    }
}

} // namespace twenty48
