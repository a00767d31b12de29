#include "ui/shell/page.h"

#include "ui/board/accessible_board.h"
#include "ui/board/board_view.h"

#include <QKeyEvent>

namespace twenty48::ui {

void Page::readBoard(std::optional<int> row)
{
    if (!m_boardToRead || !m_boardToRead->isVisible())
        return;
    const Board& board = m_boardToRead->board();
    if (row < board.size().rows)
        emit spoke(row ? BoardSpeech::row(board, *row) : BoardSpeech::wholeBoard(board));
}

void Page::keyPressEvent(QKeyEvent* event)
{
    if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_8)
        readBoard(event->key() - Qt::Key_1);
    else
        event->ignore();
}

} // namespace twenty48::ui
