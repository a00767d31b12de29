#pragma once

#include "ui/analysis/tile_palette.h"
#include "ui/board/board_view.h"
#include "ui/widgets/chooser.h"

namespace twenty48::ui {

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
