#include "ui/daily/calendar_view.h"

#include "ui/style/icons.h"
#include "ui/style/paint.h"
#include "ui/words.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLocale>

namespace twenty48::ui {
namespace {

constexpr int daysInWeek = 7;
constexpr qreal dayRadius = 7;

void drawDayText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& colour)
{
    drawLabel(painter, rect, Qt::AlignCenter | Qt::TextDontClip, fitted(font, text, rect.width() - 4), colour, text);
}

/// A day of the streak is filled with its top tile's colour. One that was caught up on has it only behind the score.
class DayDelegate : public QAbstractItemDelegate {
public:
    DayDelegate(const MonthModel& model, const Settings& settings, QObject* parent)
        : QAbstractItemDelegate(parent), m_model(model), m_settings(settings)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override { return {}; }

private:
    const MonthModel& m_model;
    const Settings& m_settings;
};

void DayDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const std::optional<Day> day = m_model.dayAt(index);
    if (!day)
        return;
    const DailyResults& results = m_model.results();
    const Theme& theme = m_settings.theme();
    const GameSummary* game = results.gameOf(*day);
    const bool isFuture = day > results.today();
    const bool isToday = day == results.today();
    const QColor tileFill = game ? theme.tileFill(game->position.board.topTile()) : QColor();
    const QRectF cell = QRectF(option.rect).adjusted(3, 3, -3, -3);
    const qreal unit = std::clamp(std::min(cell.height() * 0.34, cell.width() * 0.3), 11.0, em(option.widget) * 1.4);

    painter->save();
    painter->fillRect(option.rect, theme.page); // Over the selection that the view has drawn.
    QColor ink = isFuture ? theme.mutedText : theme.text;
    if (!isFuture) {
        QColor fill = theme.button;
        if (results.wasPlayedOnTime(*day)) {
            fill = tileFill;
            ink = textColourOn(fill);
        }
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        drawPanel(*painter, cell, emphasised(fill, ink, hovered ? 0.08F : 0), option.palette, dayRadius);
    }

    QRectF number = cell;
    if (game) {
        QRectF band = cell;
        band.setTop(cell.center().y() + 1);
        number.setBottom(band.top() + unit * 0.2);
        if (!results.wasPlayedOnTime(*day))
            drawPanel(*painter, band, tileFill, option.palette, dayRadius);
        drawDayText(*painter, band, Words::points(game->position.score), sized(option.font, unit * 0.86, QFont::Bold),
                    textColourOn(tileFill));
        if (!game->over)
            drawIcon(*painter, Icon::Pause,
                     QRectF(number.right() - unit * 0.95, number.y(), unit * 0.85, number.height()), ink);
    }
    QFont numberFont = sized(option.font, unit * (game ? 0.9 : 1.05), isToday ? QFont::ExtraBold : QFont::Normal);
    numberFont.setUnderline(isToday);
    drawDayText(*painter, number, index.data().toString(), numberFont, ink);

    if (option.state.testFlag(QStyle::State_Selected))
        drawFocusRing(*painter, option.rect, showsFocus(option.widget) ? theme.text : theme.accent, dayRadius + 3);
    painter->restore();
}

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

void MonthModel::setResults(DailyResults results)
{
    beginResetModel();
    m_results = std::move(results);
    endResetModel();
}

void MonthModel::showMonthOf(Day day)
{
    using namespace std::chrono;
    if (day >= m_firstDay && day <= m_lastDay)
        return;
    beginResetModel();
    const year_month_day date(day);
    m_firstDay = date.year() / date.month() / 1;
    m_lastDay = date.year() / date.month() / last;
    m_firstCell = m_firstDay - (weekday(m_firstDay) - weekday(QLocale().firstDayOfWeek()));
    endResetModel();
}

std::optional<Day> MonthModel::dayAt(const QModelIndex& index) const
{
    const Day day = m_firstCell + std::chrono::days(index.row() * daysInWeek + index.column());
    return index.isValid() && day >= m_firstDay && day <= m_lastDay ? std::optional(day) : std::nullopt;
}

QModelIndex MonthModel::indexOf(Day day) const
{
    const auto cell = static_cast<int>((day - m_firstCell).count());
    return index(cell / daysInWeek, cell % daysInWeek);
}

int MonthModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>((m_lastDay - m_firstCell).count()) / daysInWeek + 1;
}

int MonthModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : daysInWeek;
}

QVariant MonthModel::data(const QModelIndex& index, int role) const
{
    const std::optional<Day> day = dayAt(index);
    if (day && role == Qt::DisplayRole)
        return QString::number(Words::dateOf(*day).day());
    if (!day || role != Qt::AccessibleTextRole)
        return {};
    if (day > m_results.today())
        return DailyWords::date(m_results, *day);
    return QStringList{DailyWords::date(m_results, *day), DailyWords::result(m_results, *day),
                       DailyWords::remark(m_results, *day)}
        .join(". ")
        .trimmed();
}

QVariant MonthModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    return QLocale().standaloneDayName(Words::dateOf(m_firstCell).addDays(section).dayOfWeek(),
                                       role == Qt::DisplayRole ? QLocale::ShortFormat : QLocale::LongFormat);
}

Qt::ItemFlags MonthModel::flags(const QModelIndex& index) const
{
    const std::optional<Day> day = dayAt(index);
    return day && day <= m_results.today() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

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
