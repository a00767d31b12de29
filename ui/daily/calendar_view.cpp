#include "ui/daily/calendar_view.h"

#include "ui/daily/day_delegate.h"
#include "ui/style/paint.h"
#include "ui/words.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace twenty48::ui {
namespace {

/// Quiet names, with none of a table's frames.
class WeekdayHeader : public QHeaderView {
public:
    explicit WeekdayHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        painter->fillRect(rect, palette().window());
        painter->setPen(palette().placeholderText().color());
        drawSqueezed(*painter, rect, Qt::AlignCenter, sized(font(), em(this) * 0.85, QFont::Medium),
                     model()->headerData(section, Qt::Horizontal).toString());
    }
};

} // namespace

CalendarView::CalendarView(const Settings& settings, QWidget* parent)
    : QTableView(parent), m_model(new MonthModel(this))
{
    setAccessibleName(infoOf(Command::DailyHome).label());
    setHorizontalHeader(new WeekdayHeader(this));
    setModel(m_model);
    setItemDelegate(new DayDelegate(*m_model, settings, this));
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    verticalHeader()->hide();
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(this, &QTableView::doubleClicked, this, &CalendarView::dayActivated);
}

void CalendarView::showResults(DailyResults results)
{
    const Day day = m_chosen == this->results().today() ? results.today() : m_chosen;
    m_model->setResults(std::move(results));
    choose(day);
}

void CalendarView::choose(Day day)
{
    day = std::min(std::max(day, firstDay), results().today());
    m_model->showMonthOf(day);
    selectionModel()->setCurrentIndex(m_model->indexOf(day), QItemSelectionModel::ClearAndSelect);
}

void CalendarView::turnMonths(int months)
{
    const QDate date = Words::dateOf(m_chosen);
    choose(m_chosen + std::chrono::days(date.daysTo(date.addMonths(months))));
}

QSize CalendarView::sizeHint() const
{
    return {em(this) * 30, em(this) * 16};
}

QSize CalendarView::minimumSizeHint() const
{
    return {em(this) * 16, em(this) * 16};
}

void CalendarView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (const std::optional<Day> day = m_model->dayAt(current); day && day <= results().today()) {
        m_chosen = *day;
        emit dayChosen();
    }
}

void CalendarView::keyPressEvent(QKeyEvent* event)
{
    using std::chrono::days;
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return event->ignore();
    switch (event->key()) {
    case Qt::Key_Left:
        return choose(m_chosen - days(1));
    case Qt::Key_Right:
        return choose(m_chosen + days(1));
    case Qt::Key_Up:
        return choose(m_chosen - days(7));
    case Qt::Key_Down:
        return choose(m_chosen + days(7));
    case Qt::Key_PageUp:
        return turnMonths(-1);
    case Qt::Key_PageDown:
        return turnMonths(1);
    case Qt::Key_Home:
        return choose(m_chosen - days(Words::dateOf(m_chosen).day() - 1));
    case Qt::Key_End:
        return choose(results().today());
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        emit dayActivated();
        return;
    default:
        event->ignore();
    }
}

void CalendarView::mousePressEvent(QMouseEvent* event)
{
    // Qt would clear the selection on a blank cell or with Ctrl held, but some day is always chosen.
    const QModelIndex pressed = indexAt(event->position().toPoint());
    if (pressed.flags().testFlag(Qt::ItemIsEnabled) && event->modifiers() == Qt::NoModifier)
        QTableView::mousePressEvent(event);
}

} // namespace twenty48::ui
