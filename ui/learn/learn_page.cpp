#include "ui/learn/learn_page.h"

#include "ui/learn/lesson_row.h"
#include "ui/widgets/containers.h"

#include <QTimer>

#include <algorithm>

namespace twenty48::ui {

LearnPage::LearnPage(const std::vector<Lesson>& lessons, QAction* puzzles, QAction* endgames, const Settings& settings)
    : SheetPage(tr("Learn")),
      m_puzzles(new Button(tr("Puzzles"), this)),
      m_continue(new Button({}, this, Button::Look::Primary))
{
    for (std::size_t index = 0; index < lessons.size(); ++index) {
        auto* row = new LessonRow(lessons[index], Tile::fromRank(static_cast<int>(index) + 1), settings, this);
        connect(row, &Button::clicked, this, [this, index] { emit lessonChosen(index); });
        addControl(row);
        m_rows.push_back(row);
    }
    auto* toEndgames = new Button(endgames->text(), this);
    toEndgames->follow(endgames);
    headerRow()->addWidget(toEndgames);
    setFooter(makeRow({m_puzzles, nullptr, m_continue}));
    setTabOrder(m_rows.back(), m_puzzles);
    setTabOrder(m_puzzles, m_continue);
    m_puzzles->follow(puzzles);
    connect(m_continue, &Button::clicked, this, [this] { emit lessonChosen(m_next); });
}

void LearnPage::showProgress(const std::vector<LessonProgress>& progress)
{
    m_next = static_cast<std::size_t>(std::ranges::find(progress, false, &LessonProgress::finished) - progress.begin());
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rows[index]->showProgress(progress[index], index == m_next);
    const auto finished = std::ranges::count(progress, true, &LessonProgress::finished);
    setSubtitle(finished == 0 ? tr("Short lessons, from the first merge to 2048")
                              : tr("Lessons finished: %1 of %2").arg(finished).arg(m_rows.size()));

    const bool hasNext = m_next < m_rows.size();
    m_continue->setVisible(hasNext);
    setLook(*m_puzzles, hasNext ? Button::Look::Plain : Button::Look::Primary);
    if (!hasNext) {
        setFirstFocus(m_puzzles);
        return;
    }
    m_continue->setText(
        (progress[m_next].solved.empty() ? tr("Start lesson %1") : tr("Continue lesson %1")).arg(m_next + 1));
    setFirstFocus(m_rows[m_next]);
    // Once the rows have been laid out.
    QTimer::singleShot(0, this, [this, row = m_rows[m_next]] { findChild<QScrollArea*>()->ensureWidgetVisible(row); });
}

} // namespace twenty48::ui
