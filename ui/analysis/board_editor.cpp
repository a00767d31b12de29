#include "ui/analysis/board_editor.h"

#include "ui/board/accessible_board.h"
#include "ui/board/tile_art.h"
#include "ui/style/paint.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace twenty48::ui {
namespace {

void drawValue(QPainter& painter, const QRectF& face, Tile tile, const Theme& theme, const QWidget& button)
{
    const QColor fill = theme.tileFill(tile);
    drawPanel(painter, face.adjusted(-0.7, -0.7, 0.7, 0.7), blend(theme.page, theme.text, 0.2F), button.palette(), 5.5);
    drawPanel(painter, face, fill, button.palette(), 5);
    if (tile.isEmpty())
        return drawIcon(painter, Icon::Close, face.adjusted(0, 4, 0, -4), textColourOn(fill));
    const QString label = labelFor(tile, face.width(), button.font()).text;
    drawLabel(painter, face, Qt::AlignCenter,
              fitted(sized(button.font(), em(&button), QFont::Bold), label, face.width() - 4), textColourOn(fill),
              label);
}

Button* makeValueButton(Tile tile, const Settings& settings, QWidget* parent)
{
    auto* button = new Button(BoardSpeech::tile(tile), parent, Button::Look::Choice);
    button->setIcon(paintedIcon([tile, &settings, button](QPainter& painter, const QRectF& face) {
        drawValue(painter, face, tile, settings.theme(), *button);
    }));
    button->setFlat(true);
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

} // namespace

TilePalette::TilePalette(Tile least, Tile most, const Settings& settings, QWidget* parent)
    : QWidget(parent), m_buttons(new QButtonGroup(this)), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    for (int rank = least.rank(); rank <= most.rank(); ++rank)
        m_buttons->addButton(makeValueButton(Tile::fromRank(rank), settings, this), rank);
    m_buttons->button(tileTwo.rank())->setChecked(true);
    setRoomy(false);
}

void TilePalette::setRoomy(bool roomy)
{
    const int columns = roomy ? 6 : 9;
    int place = 0;
    for (QAbstractButton* button : m_buttons->buttons()) {
        button->setFixedHeight(em(this) * (roomy ? 8 : 5) / 2);
        m_grid->removeWidget(button);
        m_grid->addWidget(button, place / columns, place % columns);
        ++place;
    }
}

Tile TilePalette::picked() const
{
    return Tile::fromRank(m_buttons->checkedId());
}

std::optional<Cell> cursorAfter(int key, Cell cursor, Size size)
{
    const int down = (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0);
    const int across = (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0);
    if (down == 0 && across == 0)
        return std::nullopt;
    return Cell{std::clamp(cursor.row + down, 0, size.rows - 1), std::clamp(cursor.col + across, 0, size.cols - 1)};
}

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
    QHBoxLayout* tools = makeRow({m_rows, new QLabel(QStringLiteral("×"), this), m_cols, nullptr, clear, paste}, 4);
    setLayout(makeStack({m_palette, tools, makeCaption(accessibleDescription(), this)}));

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
