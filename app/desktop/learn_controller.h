#pragma once

#include "app/desktop/services.h"
#include "engine/coach/endgame/formation.h"
#include "ui/learn/lesson.h"

namespace twenty48::app {

/// Opens the list of lessons, a lesson or the puzzles, each over the current page, and keeps the player's progress.
class LearnController : public QObject {
    Q_OBJECT

public:
    /// The kind of the note that says that the time for `offerLessons` has passed.
    static constexpr QLatin1String offerNotes{"lesson-offer"};

    explicit LearnController(const Services& services);

    /// The lesson that teaches how to be rid of `habit`.
    /// The player's mistakes in that formation.
    void openDrill(const coach::Formation& formation) { openPuzzlePage({}, formation); }
    void openLessonOn(coach::Habit habit);
    /// With no habit, all are mixed.
    void openPuzzles(std::optional<coach::Habit> habit) { openPuzzlePage(habit, {}); }
    /// On the first launch alone, tells a player with no games that there are lessons, unless another message is up.
    void offerLessons();

signals:
    void analysisRequested(const twenty48::Board& board, const twenty48::Rules& rules);
    void endgameRequested(const twenty48::coach::Formation& formation, const twenty48::Board& board);

private:
    void openPuzzlePage(std::optional<coach::Habit> habit, const std::optional<coach::Formation>& drilled);
    const std::vector<ui::Lesson>& lessons();
    std::vector<ui::LessonProgress> storedProgress();
    void store(const QString& lesson, const ui::LessonProgress& progress);
    void openList();
    void openLesson(std::size_t index);

    const Services& m_app;
    /// Empty until they are first needed.
    std::vector<ui::Lesson> m_lessons;
};

} // namespace twenty48::app
