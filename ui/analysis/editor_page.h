#pragma once

#include "ui/board/board_view.h"
#include "ui/shell/titled_page.h"
#include "ui/widgets/chooser.h"

class QButtonGroup;

namespace twenty48::ui {

class Button;

/// Sets up a position to practise from: pick a value, then click cells.
class EditorPage : public TitledPage {
    Q_OBJECT

public:
    explicit EditorPage(const Settings& settings);

    void showBoard(const Board& board);
    bool takeBoard(const Board& board) override;
    BoardView& view() { return *m_view; }

signals:
    void pasteRequested();
    void practiceRequested(const twenty48::Board& board);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeValues(const Settings& settings);
    void resizeBoard();
    void setTile(Cell cell, Tile tile);
    void paintCell(Cell cell);
    void moveCursor(Cell cell);

    BoardView* m_view;
    QButtonGroup* m_values;
    Chooser<int>* m_rows = nullptr;
    Chooser<int>* m_cols = nullptr;
    Button* m_practise = nullptr;
    Cell m_cursor;
};

} // namespace twenty48::ui
