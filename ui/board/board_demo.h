#pragma once

#include "ui/board/board_view.h"
#include "ui/widgets/one_shot.h"

namespace twenty48::ui {

/// The move as a step with no new tile, to show what the move alone does.
Step slideAlone(const Board& board, Direction direction);

/// Shows moves from one board, one after another: each is played, rests long enough to be seen, and is taken back.
class BoardDemo : public QObject {
    Q_OBJECT

public:
    struct Move {
        Step step;
        /// Drawn while it rests.
        BoardMarks marks = {};
    };

    explicit BoardDemo(BoardView& view);

    /// Each step starts from the board that the view shows. The view's marks come back at the end.
    void play(std::vector<Move> moves);
    /// Puts the first board and its marks back at once, without `finished`. It does nothing if none is playing.
    void stop();
    bool isPlaying() const { return !m_moves.empty(); }
    /// Goes on to the next phase, without waiting for its time.
    void advance();

signals:
    /// As the move of that index begins.
    void showing(std::size_t move);
    void finished();

private:
    enum class Phase : std::uint8_t { Sliding, Resting, Returning };

    void slideNext();

    BoardView& m_view;
    BoardMarks m_marksBefore;
    std::vector<Move> m_moves;
    std::size_t m_index = 0;
    Phase m_phase = Phase::Sliding;
    OneShot m_timer{this, &BoardDemo::advance};
};

/// Where the tiles on `cells` stand after `step`.
std::vector<Cell> cellsAfter(const Step& step, std::vector<Cell> cells);

} // namespace twenty48::ui
