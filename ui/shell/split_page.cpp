#include "ui/shell/split_page.h"

#include "ui/board/board_view.h"
#include "ui/style/paint.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"

namespace twenty48::ui {

void SplitPage::setParts(BoardView* board, QLayout* controls, QWidget* panel)
{
    m_board = board;
    m_scroller = makeScroller(panel, this);
    m_scroller->setAttribute(Qt::WA_NoMousePropagation); // Scrolling past its end is no swipe on the page.
    QVBoxLayout* column = makeStack({inset(headerRow())}, 0);
    column->addWidget(board, 1);
    m_controls = new QWidget(this);
    m_controls->setLayout(inset(controls));
    column->addWidget(m_controls);
    m_halves = new QBoxLayout(QBoxLayout::LeftToRight, this);
    m_halves->addLayout(column);
    m_halves->addWidget(m_scroller);
    setFirstFocus(board);
    setBoardToRead(board);
}

void SplitPage::takeTurnsWhenNarrow(const QString& boardLabel, const QString& panelLabel)
{
    m_partLabels = {boardLabel, panelLabel};
    m_turnButton = new Button(panelLabel, this);
    headerRow()->addWidget(m_turnButton);
    connect(m_turnButton, &QPushButton::clicked, this,
            [this] { bringForward(m_inFront == Part::Board ? Part::Panel : Part::Board); });
}

void SplitPage::bringForward(Part part)
{
    if (std::exchange(m_inFront, part) != part)
        showParts();
}

bool SplitPage::isSideBySide() const
{
    return width() >= em(this) * 46 && width() * 10 >= height() * 9;
}

void SplitPage::showParts()
{
    const bool inTurns = m_turnButton && !isSideBySide();
    const bool showsBoard = !inTurns || m_inFront == Part::Board;
    const bool showsPanel = !inTurns || m_inFront == Part::Panel;
    const bool losesFocus = showsBoard ? !showsPanel && m_scroller->isAncestorOf(focusWidget())
                                       : m_board == focusWidget() || m_controls->isAncestorOf(focusWidget());
    m_board->setVisible(showsBoard);
    m_controls->setVisible(showsBoard);
    m_scroller->setVisible(showsPanel);
    m_halves->setStretch(0, showsBoard ? 3 : 0);
    m_board->setMinimumHeight(isSideBySide() || inTurns ? 0 : height() * 45 / 100);
    setFirstFocus(showsBoard ? m_board : m_turnButton);
    if (m_turnButton) {
        m_turnButton->setVisible(inTurns);
        m_turnButton->setText(m_partLabels[m_inFront == Part::Board ? 1 : 0]);
    }
    if (losesFocus)
        takeFocus();
}

void SplitPage::resizeEvent(QResizeEvent* /*event*/)
{
    const int unit = em(this);
    const bool sideBySide = isSideBySide();
    const int panelWidth = std::clamp(width() * 38 / 100, unit * 20, unit * 28);
    const int spare = sideBySide ? std::max(0, width() - panelWidth - std::max(height() - unit * 8, unit * 30)) / 2 : 0;
    const int extra = width() > 420 ? 8 : 0;
    m_halves->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_halves->setContentsMargins(spare + extra, 8 + extra, spare + extra, 8 + extra);
    m_halves->setSpacing(sideBySide ? 8 : 12);
    m_halves->setStretch(1, sideBySide ? 0 : 2);
    m_scroller->setMinimumWidth(sideBySide ? panelWidth : 0);
    m_scroller->setMaximumWidth(sideBySide ? panelWidth : QWIDGETSIZE_MAX);
    m_scroller->widget()->setContentsMargins(sideBySide ? 0 : margin, 0, sideBySide ? margin / 2 : margin, 0);
    showParts();
}

} // namespace twenty48::ui
