#include "ui/board/accessible_board.h"

#include "ui/board/board_view.h"
#include "ui/words.h"

#include <QAccessibleWidget>

namespace twenty48::ui {
namespace {

class AccessibleCell : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(BoardView& view, Cell cell) : m_view(view), m_cell(cell) {}

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this) : nullptr;
    }
    bool isValid() const override { return m_view.board().size().contains(m_cell); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return table()->window(); }
    QAccessibleInterface* parent() const override { return table(); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QAccessible::State state() const override { return {}; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name && isValid() ? BoardSpeech::tile(m_view.board()[m_cell]) : QString();
    }
    QRect rect() const override
    {
        return m_view.boardLayout().cellRect(m_cell).toRect().translated(m_view.mapToGlobal(QPoint()));
    }

    QAccessibleInterface* table() const override { return QAccessible::queryAccessibleInterface(&m_view); }
    int rowIndex() const override { return m_cell.row; }
    int columnIndex() const override { return m_cell.col; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }

private:
    BoardView& m_view;
    Cell m_cell;
};

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView& view) : QAccessibleWidget(&view, QAccessible::Table), m_view(view) {}
    ~AccessibleBoard() override
    {
        for (const auto& [cell, id] : m_cells)
            QAccessible::deleteAccessibleInterface(id);
    }
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableInterface)
            return static_cast<QAccessibleTableInterface*>(this);
        return QAccessibleWidget::interface_cast(type);
    }
    int childCount() const override { return size().cellCount(); }
    QAccessibleInterface* child(int index) const override
    {
        return index >= 0 && index < childCount() ? interfaceOf(size().cellAt(index)) : nullptr;
    }
    QAccessibleInterface* childAt(int x, int y) const override
    {
        const std::optional<Cell> cell = m_view.boardLayout().cellAt(m_view.mapFromGlobal(QPoint(x, y)));
        return cell ? interfaceOf(*cell) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* wanted) const override
    {
        const auto* cell = dynamic_cast<const AccessibleCell*>(wanted);
        return cell && cell->isValid() ? size().indexOf({cell->rowIndex(), cell->columnIndex()}) : -1;
    }
    QAccessibleInterface* focusChild() const override { return nullptr; }

    /// Never null, because Qt's AT-SPI bridge does not check.
    QAccessibleInterface* cellAt(int row, int column) const override
    {
        return interfaceOf({std::clamp(row, 0, rowCount() - 1), std::clamp(column, 0, columnCount() - 1)});
    }
    int rowCount() const override { return size().rows; }
    int columnCount() const override { return size().cols; }
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString rowDescription(int /*row*/) const override { return {}; }
    QString columnDescription(int /*column*/) const override { return {}; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

    // Nothing on a board can be selected.
    int selectedCellCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }

private:
    Size size() const { return m_view.board().size(); }

    QAccessibleInterface* interfaceOf(Cell cell) const
    {
        if (!m_cells.contains(cell))
            m_cells[cell] = QAccessible::registerAccessibleInterface(new AccessibleCell(m_view, cell));
        return QAccessible::accessibleInterface(m_cells[cell]);
    }

    BoardView& m_view;
    mutable std::map<Cell, QAccessible::Id> m_cells;
};

QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object)
{
    auto* view = qobject_cast<BoardView*>(object);
    return view ? new AccessibleBoard(*view) : nullptr;
}

} // namespace

QString BoardSpeech::tile(Tile value)
{
    return value.isEmpty() ? tr("empty") : Words::tile(value);
}

QString BoardSpeech::cell(const Board& board, Cell at)
{
    return tr("%1 at row %2, column %3.").arg(tile(board[at])).arg(at.row + 1).arg(at.col + 1);
}

QString BoardSpeech::row(const Board& board, int index)
{
    QStringList tiles;
    for (int col = 0; col < board.size().cols; ++col)
        tiles << tile(board[{index, col}]);
    return tr("Row %1: %2.").arg(index + 1).arg(tiles.join(", "));
}

QString BoardSpeech::wholeBoard(const Board& board)
{
    QStringList rows;
    for (int index = 0; index < board.size().rows; ++index)
        rows << row(board, index);
    return rows.join(' ');
}

QString BoardSpeech::step(const Step& played, Score total)
{
    QStringList merged;
    QStringList sentences;
    for (const Transition& transition : played.transitions) {
        if (const auto* merge = std::get_if<Merge>(&transition))
            merged << tile(merge->tile);
        else if (const auto* spawn = std::get_if<Spawn>(&transition))
            //: %1 is a whole phrase, such as "2 at row 1, column 3."
            sentences << tr("New %1").arg(cell(played.after, spawn->at));
    }
    if (!merged.isEmpty()) {
        sentences.prepend(tr("Merged %1.").arg(merged.join(", ")));
        sentences << tr("Score %1.").arg(Words::points(total));
    }
    return sentences.join(' ');
}

void installAccessibleBoard()
{
    QAccessible::installFactory(makeAccessibleBoard);
}

void tellOfNewBoard(BoardView& view, const Board& before)
{
    if (!QAccessible::isActive())
        return;
    const Board& board = view.board();
    const QAccessibleInterface* table = QAccessible::queryAccessibleInterface(&view);
    for (int index = 0; index < board.size().cellCount(); ++index) {
        if (board.size() != before.size() || board.tiles()[index] != before.tiles()[index]) {
            QAccessibleEvent renamed(table->child(index), QAccessible::NameChanged);
            QAccessible::updateAccessibility(&renamed);
        }
    }
}

} // namespace twenty48::ui
