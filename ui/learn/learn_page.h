#pragma once

#include "ui/learn/lesson.h"
#include "ui/settings.h"
#include "ui/shell/sheet_page.h"
#include "ui/widgets/button.h"

namespace twenty48::ui {

class LessonRow;

/// The lessons, how far the player is in each, and the way to the puzzles and the endgames.
class LearnPage : public SheetPage {
    Q_OBJECT

public:
    LearnPage(const std::vector<Lesson>& lessons, QAction* puzzles, QAction* endgames, const Settings& settings);

    /// One for each lesson. The next is the first that is not finished.
    void showProgress(const std::vector<LessonProgress>& progress);

signals:
    void lessonChosen(std::size_t index);

private:
    std::vector<LessonRow*> m_rows;
    std::size_t m_next = 0;
    Button* m_puzzles;
    Button* m_continue;
};

} // namespace twenty48::ui
