#include "ui/analysis/editor_page.h"

#include "engine/move.h"
#include "ui/board/board_speech.h"
#include "ui/style/paint.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>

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
    painter.setFont(fitted(sized(button.font(), em(&button), QFont::Bold), label, face.width() - 4));
    painter.setPen(textColourOn(fill));
    painter.drawText(face, Qt::AlignCenter, label);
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
    button->setFixedHeight(em(button) * 5 / 2);
    return button;
}

} // namespace

EditorPage::EditorPage(const Settings& settings)
    : TitledPage(tr("Set up a position")), m_view(new BoardView(settings, this)), m_values(new QButtonGroup(this))
{
    m_view->setAccessibleDescription(tr("Arrow keys choose a cell. Plus and minus change it, and Delete empties it."));
    m_view->setToolTip(m_view->accessibleDescription());
    QVBoxLayout* column = makeColumn();
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addLayout(inset(makeValues(settings)));
    column->addSpacing(10);

    const Choices<int> sides = numberChoices(Size::minSide, Size::maxSide);
    m_rows = new Chooser<int>(tr("Rows"), sides, this);
    m_cols = new Chooser<int>(tr("Columns"), sides, this);
    m_rows->setToolTip(tr("Rows"));
    m_cols->setToolTip(tr("Columns"));
    auto* clear = new Button(Icon::Delete, tr("Clear the board"), this);
    auto* paste = new Button(tr("Paste"), this);
    m_practise = new Button(tr("Practise"), this, Button::Look::Primary);
    column->addLayout(
        inset(makeRow({m_rows, new QLabel(QStringLiteral("×"), this), m_cols, nullptr, clear, paste, m_practise}, 4)));
    setFirstFocus(m_view);
    setBoardToRead(m_view);

    connect(m_rows, &QComboBox::activated, this, &EditorPage::resizeBoard);
    connect(m_cols, &QComboBox::activated, this, &EditorPage::resizeBoard);
    connect(clear, &Button::clicked, this, [this] { showBoard(Board(m_view->board().size())); });
    connect(paste, &Button::clicked, this, &EditorPage::pasteRequested);
    connect(m_practise, &Button::clicked, this, [this] { emit practiceRequested(m_view->board()); });
    connect(m_view, &BoardView::cellPressed, this, [this](Cell cell, Qt::MouseButton button) {
        if (button == Qt::LeftButton)
            paintCell(cell);
        else
            setTile(cell, Tile());
    });
}

QLayout* EditorPage::makeValues(const Settings& settings)
{
    constexpr int columns = 9;
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (int rank = 0; rank < columns * 2; ++rank) {
        Button* button = makeValueButton(Tile::fromRank(rank), settings, this);
        m_values->addButton(button, rank);
        grid->addWidget(button, rank / columns, rank % columns);
    }
    m_values->button(tileTwo.rank())->setChecked(true);
    return grid;
}

void EditorPage::showBoard(const Board& board)
{
    m_view->showBoard(board, Rules().goal);
    m_rows->setValue(board.size().rows);
    m_cols->setValue(board.size().cols);
    m_practise->setEnabled(!isStuck(board));
    setSubtitle(isStuck(board) && board.emptyCount() == 0 ? tr("This position has no move.")
                                                          : tr("Pick a value, then click cells."));
    if (!board.size().contains(m_cursor))
        m_cursor = {};
    m_view->setMarks({.cursor = m_cursor});
}

bool EditorPage::takeBoard(const Board& board)
{
    showBoard(board);
    return true;
}

void EditorPage::resizeBoard()
{
    const Board& old = m_view->board();
    Board resized(Size{m_rows->value(), m_cols->value()});
    for (int index = 0; index < old.size().cellCount(); ++index) {
        if (const Cell cell = old.size().cellAt(index); resized.size().contains(cell))
            resized[cell] = old[cell];
    }
    showBoard(resized);
}

void EditorPage::setTile(Cell cell, Tile tile)
{
    Board board = m_view->board();
    board[cell] = tile;
    showBoard(board);
    moveCursor(cell);
}

void EditorPage::paintCell(Cell cell)
{
    const Tile picked = Tile::fromRank(m_values->checkedId());
    setTile(cell, m_view->board()[cell] == picked ? Tile() : picked);
}

void EditorPage::moveCursor(Cell cell)
{
    if (!m_view->board().size().contains(cell))
        return;
    m_cursor = cell;
    m_view->setMarks({.cursor = cell});
    emit spoke(BoardSpeech::cell(m_view->board(), cell));
}

void EditorPage::keyPressEvent(QKeyEvent* event)
{
    const auto [row, col] = m_cursor;
    const int rank = m_view->board()[m_cursor].rank();
    switch (event->key()) {
    case Qt::Key_Left:
        return moveCursor({row, col - 1});
    case Qt::Key_Right:
        return moveCursor({row, col + 1});
    case Qt::Key_Up:
        return moveCursor({row - 1, col});
    case Qt::Key_Down:
        return moveCursor({row + 1, col});
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return setTile(m_cursor, Tile::fromRank(std::min(rank + 1, Tile::maxRank)));
    case Qt::Key_Minus:
        return setTile(m_cursor, Tile::fromRank(std::max(rank - 1, 0)));
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return setTile(m_cursor, Tile());
    case Qt::Key_Space:
        return paintCell(m_cursor);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return m_practise->click();
    default:
        TitledPage::keyPressEvent(event);
    }
}

} // namespace twenty48::ui
