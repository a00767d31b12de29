#include "ui/analysis/board_editor.h"

#include "ui/analysis/cell_cursor.h"
#include "ui/board/board_speech.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"

namespace twenty48::ui {

BoardEditor::BoardEditor(BoardView& view, const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_view(view),
      m_palette(new TilePalette(Tile(), Tile::fromRank(17), settings, this)),
      m_rows(new Chooser<int>(tr("Rows"), numberChoices(Size::minSide, Size::maxSide), this)),
      m_cols(new Chooser<int>(tr("Columns"), numberChoices(Size::minSide, Size::maxSide), this))
{
    setAccessibleDescription(tr("Arrow keys choose a cell. Plus and minus change it, and Delete empties it."));
    m_rows->setToolTip(tr("Rows"));
    m_cols->setToolTip(tr("Columns"));
    auto* clear = new Button(Icon::Delete, tr("Clear the board"), this);
    auto* paste = new Button(tr("Paste"), this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_palette);
    column->addLayout(makeRow({m_rows, new QLabel(QStringLiteral("×"), this), m_cols, nullptr, clear, paste}, 4));
    column->addWidget(makeCaption(accessibleDescription(), this));

    connect(m_rows, &QComboBox::activated, this, &BoardEditor::resizeBoard);
    connect(m_cols, &QComboBox::activated, this, &BoardEditor::resizeBoard);
    connect(clear, &Button::clicked, this, [this] { showBoard(Board(m_view.board().size())); });
    connect(paste, &Button::clicked, this, &BoardEditor::pasteRequested);
}

void BoardEditor::showBoard(const Board& board)
{
    m_view.showBoard(board, Rules().goal);
    m_rows->setValue(board.size().rows);
    m_cols->setValue(board.size().cols);
    if (!board.size().contains(m_cursor))
        m_cursor = {};
    m_view.setMarks({.cursor = m_cursor});
    emit boardChanged();
}

void BoardEditor::resizeBoard()
{
    const Board& old = m_view.board();
    Board resized(Size{m_rows->value(), m_cols->value()});
    for (int index = 0; index < old.size().cellCount(); ++index) {
        if (const Cell cell = old.size().cellAt(index); resized.size().contains(cell))
            resized[cell] = old[cell];
    }
    showBoard(resized);
}

void BoardEditor::setTile(Cell cell, Tile tile)
{
    Board board = m_view.board();
    board[cell] = tile;
    showBoard(board);
    moveCursor(cell);
}

void BoardEditor::press(Cell cell, Qt::MouseButton button)
{
    const bool empties = button != Qt::LeftButton || m_view.board()[cell] == m_palette->picked();
    setTile(cell, empties ? Tile() : m_palette->picked());
}

void BoardEditor::moveCursor(Cell cell)
{
    m_cursor = cell;
    m_view.setMarks({.cursor = cell});
    emit spoke(BoardSpeech::cell(m_view.board(), cell));
}

bool BoardEditor::takeKey(int key)
{
    const int rank = m_view.board()[m_cursor].rank();
    if (const std::optional<Cell> cell = cursorAfter(key, m_cursor, m_view.board().size()))
        moveCursor(*cell);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal)
        setTile(m_cursor, Tile::fromRank(std::min(rank + 1, Tile::maxRank)));
    else if (key == Qt::Key_Minus)
        setTile(m_cursor, Tile::fromRank(std::max(rank - 1, 0)));
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        setTile(m_cursor, Tile());
    else if (key == Qt::Key_Space)
        press(m_cursor, Qt::LeftButton);
    else
        return false;
    return true;
}

} // namespace twenty48::ui
