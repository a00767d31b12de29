#include "ui/daily/daily_page.h"

#include "ui/daily/daily_results.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

namespace twenty48::ui {

DailyPage::DailyPage(const Settings& settings) : TitledPage(infoOf(Command::DailyHome).label()), m_settings(settings)
{
    auto* content = new QWidget;
    m_streak = new StatBox(tr("Streak"), content);
    m_longest = new StatBox(tr("Longest"), content);
    m_played = new StatBox(tr("Days played"), content);
    m_halves = new QBoxLayout(QBoxLayout::TopToBottom);
    m_halves->addLayout(makeMonth(content), 2);
    m_day = makeDay(content);
    m_halves->addWidget(m_day);
    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins(margin, 0, margin, 0);
    rows->setSpacing(10);
    rows->addLayout(makeRow({m_streak, m_longest, m_played}, 6));
    rows->addLayout(m_halves, 1);
    rows->addStretch();

    QVBoxLayout* column = makeColumn();
    m_scroller = makeScroller(content, this);
    column->addWidget(m_scroller, 1);
    m_open = new Button(QString(), this, Button::Look::Primary);
    m_review = new Button(tr("Review"), this);
    column->addLayout(inset(makeRow({m_open, m_review})));
    setFirstFocus(m_calendar);

    connect(m_calendar, &CalendarView::dayChosen, this, &DailyPage::showDay);
    connect(m_calendar, &CalendarView::dayActivated, this, &DailyPage::openDay);
    connect(m_open, &Button::clicked, this, &DailyPage::openDay);
    connect(m_review, &Button::clicked, this, [this] { emit reviewRequested(chosenGame()->id); });
    connect(&settings, &Settings::changed, this, &DailyPage::showComparison);
}

QLayout* DailyPage::makeMonth(QWidget* parent)
{
    m_month = makeLabel({}, parent);
    m_month->setFont(sized(font(), em(this) * 1.2, QFont::Bold));
    m_month->setWordWrap(false);
    m_earlier = new Button(Icon::Left, tr("Previous month"), parent);
    m_later = new Button(Icon::Right, tr("Next month"), parent);
    m_calendar = new CalendarView(m_settings, parent);
    for (const auto& [button, months] : {std::pair(m_earlier, -1), std::pair(m_later, 1)}) {
        connect(button, &Button::clicked, this, [this, step = months] {
            m_calendar->turnMonths(step);
            emit spoke(m_month->text());
        });
    }
    QVBoxLayout* column = makeStack({makeRow({m_month, nullptr, m_earlier, m_later}, 6)}, 2);
    m_calendar->setMaximumHeight(em(this) * 38);
    column->addWidget(m_calendar, 1);
    return column;
}

QWidget* DailyPage::makeDay(QWidget* parent)
{
    auto* day = new QWidget(parent);
    day->setFocusPolicy(Qt::TabFocus); // In a small window, Tab scrolls to it.
    m_date = makeLabel({}, day);
    m_date->setFont(sized(font(), em(this) * 1.05, QFont::Bold));
    m_result = makeLabel({}, day);
    m_remark = makeLabel({}, day, QPalette::PlaceholderText);
    m_comparison = new BarList(tr("Beside your other dailies"), day);
    day->setLayout(makeStack({m_date, m_result, m_remark, m_comparison, nullptr}, 4));
    return day;
}

void DailyPage::showResults(DailyResults results)
{
    m_streak->setValue(Words::number(results.streak()));
    m_longest->setValue(Words::number(results.longestStreak()));
    m_played->setValue(Words::number(results.daysPlayed()));
    m_calendar->showResults(std::move(results));
}

void DailyPage::showWait(Duration untilNext)
{
    setSubtitle(DailyWords::countdown(untilNext));
}

void DailyPage::readSummary()
{
    for (const QString& text :
         {m_streak->accessibleName(), m_longest->accessibleName(), m_played->accessibleName(), heading().second()})
        emit spoke(text + '.');
}

const GameSummary* DailyPage::chosenGame() const
{
    return m_calendar->results().gameOf(m_calendar->chosenDay());
}

void DailyPage::showDay()
{
    const DailyResults& results = m_calendar->results();
    const Day day = m_calendar->chosenDay();
    const GameSummary* game = chosenGame();
    m_month->setText(DailyWords::month(day));
    m_earlier->setEnabled(m_month->text() != DailyWords::month(CalendarView::firstDay));
    m_later->setEnabled(m_month->text() != DailyWords::month(results.today()));
    m_date->setText(DailyWords::date(results, day));
    m_result->setText(DailyWords::result(results, day));
    m_remark->setText(DailyWords::remark(results, day));
    m_remark->setVisible(!m_remark->text().isEmpty());
    m_day->setAccessibleName(m_calendar->currentIndex().data(Qt::AccessibleTextRole).toString());
    showComparison();
    if (game)
        m_open->setText(game->over ? tr("See the result") : tr("Resume"));
    else
        m_open->setText(day == results.today() ? tr("Play today's game") : tr("Catch up"));
    m_review->setVisible(game && game->over);
    revealDay();
}

void DailyPage::revealDay()
{
    if (focusWidget() != m_calendar)
        return;
    const QRect cell = m_calendar->visualRect(m_calendar->currentIndex());
    const QPoint middle = m_calendar->viewport()->mapTo(m_scroller->widget(), cell.center());
    m_scroller->ensureVisible(middle.x(), middle.y(), 0, cell.height() / 2 + 1);
}

void DailyPage::showComparison()
{
    const GameSummary* game = chosenGame();
    const auto standing = game ? m_calendar->results().standingOf(*game) : std::nullopt;
    m_comparison->setVisible(standing.has_value());
    if (!standing)
        return;
    const Theme& theme = m_settings.theme();
    const auto top = static_cast<double>(std::max({Score(1), game->position.score, standing->best}).points());
    const auto bar = [&](const QString& label, Score score, const QColor& colour) {
        return BarList::Bar{label, static_cast<double>(score.points()) / top, Words::points(score), colour};
    };
    const QColor others = blend(theme.button, theme.mutedText, 0.6F);
    m_comparison->setBars({bar(tr("This day"), game->position.score, theme.accent),
                           bar(tr("Your average"), standing->mean, others),
                           bar(tr("Best other day"), standing->best, others)});
}

void DailyPage::openDay()
{
    if (const GameSummary* game = chosenGame())
        emit resumeRequested(game->id);
    else
        emit startRequested(m_calendar->chosenDay());
}

void DailyPage::resizeEvent(QResizeEvent* event)
{
    TitledPage::resizeEvent(event);
    const int unit = em(this);
    const bool sideBySide = width() >= unit * 46 && height() < unit * 48;
    m_halves->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_halves->setSpacing(sideBySide ? 20 : 8);
    // The day's part keeps its room whatever it shows, so that the calendar stays still under the pointer.
    m_day->setMinimumSize(sideBySide ? QSize(unit * 19, 0) : QSize(0, unit * 12));
    m_day->setMaximumWidth(sideBySide ? unit * 19 : QWIDGETSIZE_MAX);
    QMetaObject::invokeMethod(this, &DailyPage::revealDay, Qt::QueuedConnection); // Once it is laid out.
}

} // namespace twenty48::ui
