#pragma once

#include "ui/learn/exercise_page.h"
#include "ui/learn/lesson.h"

namespace twenty48::ui {

/// The steps of one lesson as exercises, from the first that is not solved.
class LessonPage : public ExercisePage {
    Q_OBJECT

public:
    /// `index` is its place among `count` lessons.
    LessonPage(Lesson lesson, LessonProgress progress, std::size_t index, std::size_t count, const Settings& settings);

    /// A sentence about the board after a wrong answer.
    static QString harmOf(const Lesson::Answer& wrong);
    bool analyse() override;

signals:
    void progressed(const twenty48::ui::LessonProgress& progress);
    /// The player has solved the last step, and wants what follows.
    void sequelRequested();
    void analysisRequested(const twenty48::Board& board, const twenty48::Rules& rules);

private:
    class StepBar;

    const Lesson::Exercise& exercise() const { return m_lesson.exercises[m_exercise]; }
    bool isLastExercise() const { return m_exercise + 1 == m_lesson.exercises.size(); }
    static Explanation explanationOf(const Lesson::Question& question);

    std::optional<Reply> replyTo(Direction move) override;
    QStringList allTexts() const override;
    void deal(std::size_t index);
    void noteSolved();
    void goOn();

    Lesson m_lesson;
    LessonProgress m_progress;
    bool m_isLastLesson;
    std::size_t m_exercise = 0;
    bool m_isJustSolved = false;
    QWidget* m_steps;
};

} // namespace twenty48::ui
