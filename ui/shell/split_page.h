#pragma once

#include "ui/shell/titled_page.h"

#include <QPushButton>
#include <QScrollArea>

#include <array>

namespace twenty48::ui {

/// A board over its controls, with a scrolling panel beside them, or under them in a narrow window.
class SplitPage : public TitledPage {
public:
    using TitledPage::TitledPage;

protected:
    enum class Part : std::uint8_t { Board, Panel };

    /// In a narrow window, the board and the panel then each fill the page in turn, and a button in the header
    /// changes between them. Call it before `setParts`.
    void takeTurnsWhenNarrow(const QString& boardLabel, const QString& panelLabel);
    void bringForward(Part part);
    /// Call it once, from the constructor.
    void setParts(BoardView* board, QLayout* controls, QWidget* panel);
    bool isSideBySide() const;

    void resizeEvent(QResizeEvent* event) override;

private:
    void showParts();

    QBoxLayout* m_halves = nullptr;
    QWidget* m_board = nullptr;
    QWidget* m_controls = nullptr;
    QScrollArea* m_scroller = nullptr;
    QPushButton* m_turnButton = nullptr;
    std::array<QString, 2> m_partLabels;
    Part m_inFront = Part::Board;
};

} // namespace twenty48::ui
