#pragma once

#include "ui/analysis/endgame_words.h"

namespace twenty48::app {

/// Where the analysis board's values come from. It is asked on several worker threads at once.
class ValueSource {
public:
    using Show = std::function<void(const ui::MoveFigures&)>;

    virtual ~ValueSource() = default;

    /// Calls `show` once, or again and again with better figures.
    virtual void figures(const Board& board, const Rules& rules, const std::stop_token& stop,
                         const Show& show) const = 0;
    /// Quick, and comparable between boards. Nothing for a move that is not to be played. From these come the best and
    /// worst new tile.
    virtual coach::MoveValues values(const Board& board, const Rules& rules, coach::Level level,
                                     const std::stop_token& stop) const = 0;

    /// For the coach's line.
    virtual std::optional<Direction> move(const Board& board, const Rules& rules, coach::Level level,
                                          const std::stop_token& stop) const
    {
        return coach::bestOf(values(board, rules, level, stop));
    }

    /// The figures that come first, or those that come last, which can take seconds.
    enum class Pass : std::uint8_t { First, Last };

    /// The values behind those figures. Nothing for a move that has no figure.
    virtual coach::MoveValues shownValues(const Board& board, const Rules& rules, Pass /*pass*/,
                                          const std::stop_token& stop) const
    {
        return values(board, rules, coach::hintLevel(rules), stop);
    }
    /// Names what a line's gain is a share of.
    virtual QString gainUnit() const = 0;
};

/// First the values of a hint, and then those of each longer search.
std::shared_ptr<const ValueSource> coachValues(const coach::Coach& coach);
/// Each move's chance of success in one endgame. `table` is null until it has been solved.
std::shared_ptr<const ValueSource> endgameValues(coach::Formation formation,
                                                 std::shared_ptr<const coach::SolvedEndgame> table);

} // namespace twenty48::app
