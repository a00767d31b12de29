#include "ui/board/board_demo.h"

#include "engine/move.h"

namespace twenty48::ui {
namespace {

constexpr Duration slidingTime{220};
constexpr Duration restingTime{1300};
constexpr Duration returningTime{550};

} // namespace

Step slideAlone(const Board& board, Direction direction)
{
    Step step{direction, board, board, {}, {}};
    step.after = slide(board, direction, Scoring::Sum, &step.transitions).board;
    return step;
}

std::vector<Cell> cellsAfter(const Step& step, std::vector<Cell> cells)
{
    for (Cell& cell : cells) {
        for (const Transition& transition : step.transitions) {
            if (const auto* slid = std::get_if<Slide>(&transition); slid && slid->from == cell) {
                cell = slid->to;
                break;
            }
        }
    }
    return cells;
}

BoardDemo::BoardDemo(BoardView& view) : m_view(view) {}

void BoardDemo::play(std::vector<Move> moves)
{
    stop();
    m_moves = std::move(moves);
    m_index = 0;
    m_marksBefore = m_view.marks();
    if (isPlaying())
        slideNext();
}

void BoardDemo::stop()
{
    if (!isPlaying())
        return;
    m_timer.stop();
    m_view.showBoard(m_moves.front().step.before, m_view.goal());
    m_view.setMarks(m_marksBefore);
    m_moves.clear();
}

void BoardDemo::slideNext()
{
    m_phase = Phase::Sliding;
    m_view.setMarks({});
    m_view.showStep(m_moves[m_index].step);
    m_timer.start(slidingTime);
    emit showing(m_index);
}

void BoardDemo::advance()
{
    if (!isPlaying())
        return;
    if (m_phase == Phase::Sliding) {
        m_phase = Phase::Resting;
        m_view.setMarks(m_moves[m_index].marks);
        m_timer.start(restingTime);
    } else if (m_phase == Phase::Resting) {
        m_phase = Phase::Returning;
        m_view.setMarks({});
        m_view.showUndo(m_moves[m_index].step);
        m_timer.start(returningTime);
    } else if (++m_index < m_moves.size()) {
        slideNext();
    } else {
        stop();
        emit finished();
    }
}

} // namespace twenty48::ui
