#include "ui/review/report_view.h"

#include "ui/review/flaw_words.h"
#include "ui/review/report_words.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

namespace twenty48::ui {

ReportView::ReportView(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_story(makeLabel({}, this)),
      m_chart(new GameChart(settings, this)),
      m_cardColumn(new QVBoxLayout),
      m_advice(makeLabel({}, this)),
      m_lesson(new Button(tr("Lesson"), this)),
      m_praiseCaption(makeCaption(tr("What went well"), this)),
      m_praise(makeLabel({}, this))
{
    m_story->setObjectName("story");
    m_story->setFont(sized(font(), em(this) * 1.06, QFont::DemiBold));
    m_lesson->setFont(sized(font(), em(this) * 0.9));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(m_story);
    column->addWidget(makeCaption(tr("What cost you most"), this));
    column->addLayout(m_cardColumn);
    QHBoxLayout* advice = makeRow({m_advice, m_lesson});
    advice->setStretch(0, 1);
    column->addLayout(advice);
    for (QWidget* part : std::initializer_list<QWidget*>{m_chart, m_praiseCaption, m_praise})
        column->addWidget(part);

    connect(m_chart, &GameChart::movePicked, this, &ReportView::movePicked);
    connect(m_lesson, &Button::clicked, this, [this] { emit lessonRequested(m_report->habits.front().habit); });
}

void ReportView::showReport(const ReviewState& state, std::vector<LineChart::Marker> markers)
{
    if (std::exchange(m_report, state.report) != state.report)
        qDeleteAll(std::exchange(m_cards, {}));
    m_story->setText(ReportWords::story(*m_report));
    m_praise->setText(m_report->praise ? ReportWords::praise(*m_report->praise) : QString());
    m_praise->setVisible(m_report->praise.has_value());
    m_praiseCaption->setVisible(m_report->praise.has_value());
    m_chart->setMilestones(m_report->milestones);
    m_chart->showChances(m_report->chances, std::move(markers));
    showHabits(state.lastGame);
}

void ReportView::showHabits(const std::optional<coach::HabitTally>& lastGame)
{
    const std::vector<coach::HabitCost>& habits = m_report->habits;
    for (auto index = static_cast<std::size_t>(m_cards.size()); index < habits.size(); ++index) {
        auto* card = new HabitCard(habits[index].habit, this);
        if (!habits[index].moves.empty())
            card->offerExamples();
        connect(card, &HabitCard::practiceRequested, this, &ReportView::practiceRequested);
        connect(card, &HabitCard::examplesRequested, this, [this, index] { pickExample(m_report->habits[index]); });
        m_cardColumn->addWidget(card);
        m_cards << card;
        // Made last, its buttons would otherwise come last.
        for (Button* button : card->buttons())
            setTabOrder(m_lesson->previousInFocusChain(), button);
    }
    for (std::size_t index = 0; index < habits.size(); ++index) {
        m_cards[static_cast<qsizetype>(index)]->showCost(
            ReportWords::frequency(habits[index].habit, m_report->tally, lastGame), habits[index].share,
            m_settings.theme().bad, index == 0);
    }
    m_advice->setText(habits.empty() ? tr("No kind of error came up often enough to be a habit.")
                                     : FlawWords::advice(habits.front().habit));
    m_lesson->setVisible(!habits.empty());
    m_lesson->setAccessibleDescription(m_advice->text());
}

void ReportView::pickExample(const coach::HabitCost& habit)
{
    const auto shown = std::ranges::find(habit.moves, m_move);
    const std::size_t next =
        shown == habit.moves.end() ? 0 : static_cast<std::size_t>(shown - habit.moves.begin() + 1) % habit.moves.size();
    emit examplePicked(habit.moves[next], habit.habit, next + 1, habit.moves.size());
}

void ReportView::showMove(const Board& board, std::size_t move)
{
    m_move = move;
    m_chart->showMove(board, move);
}

QString ReportView::spokenText() const
{
    QStringList sentences{m_story->text()};
    QStringList habits;
    for (const HabitCard* card : m_cards)
        habits << FlawWords::habit(card->habit());
    if (!habits.empty())
        sentences << tr("What cost you most: %1.").arg(habits.join(", "));
    return (sentences << m_advice->text() << m_praise->text()).join(' ').trimmed();
}

QString ReportView::spokenChance() const
{
    return m_chart->chance().isEmpty() ? QString() : tr("Chance of building %1.").arg(m_chart->chance());
}

} // namespace twenty48::ui
