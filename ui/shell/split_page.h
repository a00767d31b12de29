#pragma once

#include "ui/shell/titled_page.h"

#include <QScrollArea>

namespace twenty48::ui {

/// A board over its controls, with a scrolling panel beside them, or under them in a narrow window.
class SplitPage : public TitledPage {
public:
    using TitledPage::TitledPage;

    int wantedWidth(int height) const override { return height * 5 / 4; }

protected:
    /// Call it once, from the constructor.
    void setParts(BoardView* board, QLayout* controls, QWidget* panel);

    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* m_halves = nullptr;
    QWidget* m_board = nullptr;
    QScrollArea* m_scroller = nullptr;
};

} // namespace twenty48::ui
