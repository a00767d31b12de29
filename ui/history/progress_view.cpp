#include "ui/history/progress_view.h"

#include "ui/review/flaw_words.h"
#include "ui/review/report_words.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

namespace twenty48::ui {

ProgressView::ProgressView(QWidget* parent)
    : QWidget(parent),
      m_level(new StatBox(tr("Your level"), this)),
      m_accuracy(new StatBox(tr("Recent accuracy"), this)),
      m_basis(makeLabel({}, this)),
      m_cardColumn(new QVBoxLayout)
{
    m_basis->setObjectName("progress");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(makeRow({m_level, m_accuracy}, 6));
    column->addWidget(m_basis);
    column->addLayout(m_cardColumn);
    for (const coach::Habit habit : coach::allHabits) {
        m_cards.push_back(new HabitCard(habit, this));
        connect(m_cards.back(), &HabitCard::practiceRequested, this, &ProgressView::practiceRequested);
    }
}

void ProgressView::showProgress(const std::optional<coach::Progress>& progress, const Theme& theme)
{
    m_level->setVisible(progress.has_value());
    m_accuracy->setVisible(progress.has_value());
    for (HabitCard* card : m_cards) {
        m_cardColumn->removeWidget(card);
        card->setVisible(progress && progress->habits[indexOf(card->habit())].isWorthShowing());
    }
    if (!progress) {
        m_basis->setText(tr("Finish a game of 30 moves or more under these rules, and the coach will show your level "
                            "and habits here."));
        return;
    }
    m_level->setValue(ReportWords::standing(progress->standing));
    m_accuracy->setValue(Words::percent(progress->accuracy / 100));
    QStringList sentences{tr("Judged by %Ln recent game(s).", nullptr, static_cast<int>(progress->games))};
    if (progress->accuracyBefore)
        sentences << tr("Before that, your accuracy was %1.").arg(Words::percent(*progress->accuracyBefore / 100));
    if (progress->practiseNext)
        sentences << tr("Practise next: %1.").arg(FlawWords::habit(*progress->practiseNext));
    m_basis->setText(sentences.join(' '));

    auto habits = progress->habits;
    std::ranges::stable_sort(habits, std::greater(), [&](const coach::Progress::HabitTrend& habit) {
        return std::pair(habit.habit == progress->practiseNext, habit.share);
    });
    for (const coach::Progress::HabitTrend& habit : habits) {
        HabitCard* card = m_cards[indexOf(habit.habit)];
        card->showCost(ReportWords::trend(habit), habit.share,
                       habit.trend == coach::Trend::Rarer ? theme.good : theme.bad,
                       habit.habit == progress->practiseNext);
        m_cardColumn->addWidget(card);
    }
    // Tab follows the order on the page, not that in which the cards were made.
    for (std::size_t index = 1; index < habits.size(); ++index)
        setTabOrder(m_cards[indexOf(habits[index - 1].habit)]->buttons().back(),
                    m_cards[indexOf(habits[index].habit)]->buttons().back());
}

QString ProgressView::spokenText() const
{
    return m_level->isHidden()
               ? m_basis->text()
               : m_level->accessibleName() + ". " + m_accuracy->accessibleName() + ". " + m_basis->text();
}

} // namespace twenty48::ui
