#pragma once

#include "ui/board/board_view.h"
#include "ui/widgets/chooser.h"

class QButtonGroup;
class QGridLayout;

namespace twenty48::ui {

/// Where an arrow key takes a cursor, which stops at the edges. Nothing for any other key.
std::optional<Cell> cursorAfter(int key, Cell cursor, Size size);

/// Buttons that look like tiles, of which one is picked: at first the 2.
class TilePalette : public QWidget {
public:
    TilePalette(Tile least, Tile most, const Settings& settings, QWidget* parent);

    Tile picked() const;
    /// Larger buttons, in more rows.
    void setRoomy(bool roomy);

private:
    QButtonGroup* m_buttons;
    QGridLayout* m_grid;
};

/// The tools that set up a position on a view: pick a value, then click cells.
class BoardEditor : public QWidget {
    Q_OBJECT

public:
    BoardEditor(BoardView& view, const Settings& settings, QWidget* parent);

    void showBoard(const Board& board);
    void setRoomy(bool roomy) { m_palette->setRoomy(roomy); }
    void press(Cell cell, Qt::MouseButton button);
    /// False if the key is none of its own.
    bool takeKey(int key);

signals:
    void boardChanged();
    void pasteRequested();
    void spoke(const QString& text);

private:
    void resizeBoard();
    void setTile(Cell cell, Tile tile);
    void moveCursor(Cell cell);

    BoardView& m_view;
    TilePalette* m_palette;
    Chooser<int>* m_rows;
    Chooser<int>* m_cols;
    Cell m_cursor;
};

} // namespace twenty48::ui
