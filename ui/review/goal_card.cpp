#include "ui/review/goal_card.h"

#include "ui/review/report_words.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"

namespace twenty48::ui {

GoalCard::GoalCard(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_caption(makeCaption(tr("Your goal for the next game"), this)),
      m_goal(makeLabel({}, this)),
      m_puzzles(new Button(tr("Five puzzles"), this, Button::Look::Primary)),
      m_lesson(new Button(tr("Lesson"), this))
{
    m_goal->setObjectName("goal");
    m_goal->setFont(sized(font(), em(this) * 1.1, QFont::Bold));
    setOnPanel(*m_lesson);
    QVBoxLayout* column = makeStack({m_caption, m_goal}, 4);
    column->addSpacing(6);
    column->addLayout(makeRow({m_puzzles, m_lesson, nullptr}, 6));
    column->setContentsMargins(14, 6, 14, 12);
    setLayout(column);
    hide();

    connect(m_puzzles, &Button::clicked, this, [this] { emit puzzlesRequested(m_habit); });
    connect(m_lesson, &Button::clicked, this,
            [this] { emit lessonRequested(m_habit.value_or(coach::Habit::NoCorner)); });
}

void GoalCard::showGoal(const std::optional<coach::Goal>& goal)
{
    m_habit = goal ? goal->habit : std::nullopt;
    m_goal->setText(goal ? ReportWords::goal(*goal) : QString());
    m_puzzles->setAccessibleDescription(spoken());
    m_lesson->setVisible(m_habit.has_value());
    setVisible(goal.has_value());
}

QString GoalCard::spoken() const
{
    return m_goal->text().isEmpty() ? QString() : m_caption->text() + ": " + m_goal->text();
}

void GoalCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawPanel(painter, rect(), blend(m_settings.theme().page, m_settings.theme().good, 0.1F), palette(), 12);
}

} // namespace twenty48::ui
