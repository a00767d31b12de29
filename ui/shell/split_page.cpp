#include "ui/shell/split_page.h"

#include "ui/board/board_view.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"

namespace twenty48::ui {

void SplitPage::setParts(BoardView* board, QLayout* controls, QWidget* panel)
{
    m_board = board;
    m_scroller = makeScroller(panel, this);
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addLayout(inset(headerRow()));
    column->addWidget(board, 1);
    column->addLayout(inset(controls));
    m_halves = new QBoxLayout(QBoxLayout::LeftToRight, this);
    m_halves->addLayout(column);
    m_halves->addWidget(m_scroller);
    setFirstFocus(board);
    setBoardToRead(board);
}

void SplitPage::resizeEvent(QResizeEvent* /*event*/)
{
    const int unit = em(this);
    const bool sideBySide = width() >= unit * 46 && width() * 10 >= height() * 9;
    const int panelWidth = std::clamp(width() * 38 / 100, unit * 20, unit * 28);
    const int spare = sideBySide ? std::max(0, width() - panelWidth - std::max(height() - unit * 8, unit * 30)) / 2 : 0;
    const int extra = width() > 420 ? 8 : 0;
    m_halves->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_halves->setContentsMargins(spare + extra, 8 + extra, spare + extra, 8 + extra);
    m_halves->setSpacing(sideBySide ? 8 : 12);
    m_halves->setStretch(0, 3);
    m_halves->setStretch(1, sideBySide ? 0 : 2);
    m_scroller->setMinimumWidth(sideBySide ? panelWidth : 0);
    m_scroller->setMaximumWidth(sideBySide ? panelWidth : QWIDGETSIZE_MAX);
    m_scroller->widget()->setContentsMargins(sideBySide ? 0 : margin, 0, sideBySide ? margin / 2 : margin, 0);
    m_board->setMinimumHeight(sideBySide ? 0 : height() * 45 / 100);
}

} // namespace twenty48::ui
