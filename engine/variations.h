#pragma once

#include "engine/game.h"

#include <memory>
#include <string_view>

namespace twenty48 {

/// A position in a tree of variations: on which line, and after how many moves from the game's start. Where a line
/// begins, its position is also its parent's.
struct Spot {
    /// 0 is the game itself.
    std::size_t line = 0;
    std::size_t moves = 0;

    bool operator==(const Spot&) const = default;
};

/// A game, which never changes, and the lines that were tried off it and off each other. Lines are numbered in reading
/// order, each before its own branches, so adding or removing one renumbers those after it.
class Variations {
public:
    /// Beside the game and its turns.
    static constexpr std::size_t maxLines = 200;
    static constexpr std::size_t maxTurns = 50'000;

    struct Line {
        /// 1 for a line off the game. Its parent is the nearest line before it that is less deep.
        std::size_t depth = 0;
        /// The moves made before its first turn.
        std::size_t from = 0;
        std::vector<Turn> turns = {};
    };

    /// The game's line includes its undone turns.
    explicit Variations(std::shared_ptr<const Game> game);

    const Game& game() const { return *m_game; }
    /// With the game's.
    std::size_t lineCount() const { return m_lines.size(); }
    std::size_t depthOf(std::size_t line) const { return m_lines[line].depth; }
    std::span<const Turn> turnsOf(std::size_t line) const;
    Spot startOf(std::size_t line) const { return {line, m_lines[line].from}; }
    Spot endOf(std::size_t line) const { return {line, m_lines[line].from + turnsOf(line).size()}; }

    Position positionAt(Spot spot) const;
    /// The turn that its line makes from `spot`; nothing at the end.
    std::optional<Turn> turnFrom(Spot spot) const;
    /// The same position on the line that led to it.
    Spot origin(Spot spot) const;
    /// Nothing at the game's start.
    std::optional<Spot> before(Spot spot) const;
    /// One move along its line; from the game's end, into the first line that goes on from there.
    std::optional<Spot> after(Spot spot) const;
    /// The last position of `line` on the way to `spot`; or, if the way is not along it, that after its first move.
    Spot nearestOn(std::size_t line, Spot spot) const;
    /// Where that move has led from this position before, on `spot`'s own line if it made it.
    std::optional<Spot> follow(Spot spot, Direction direction) const;

    /// Goes on by a legal turn: along a line that has it, or else by lengthening this one or beginning another.
    /// Nothing, and no change, if that would pass a limit.
    std::optional<Spot> play(Spot spot, const Turn& turn);
    /// Removes a line other than the game, with its branches. Returns where it began.
    Spot remove(std::size_t line);
    /// Adds a stored line after the last. False, and no change, unless it begins on the board that `toText` writes as
    /// `start`, its turns are legal, and it is within the limits.
    bool restore(Line line, std::string_view start);

private:
    /// Of a line of this depth in this place.
    std::size_t parentOf(std::size_t line, std::size_t depth) const;
    /// The first line after `line` that is not one of its branches.
    std::size_t pastBranchesOf(std::size_t line) const;
    /// `spot` on each line that passes through its position or begins there, its own first.
    std::vector<Spot> waysOnFrom(Spot spot) const;
    std::size_t turnCount() const;

    std::shared_ptr<const Game> m_game;
    std::vector<Line> m_lines{1};
};

} // namespace twenty48
