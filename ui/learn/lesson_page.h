#pragma once

#include "ui/board/board_demo.h"
#include "ui/learn/lesson.h"
#include "ui/shell/titled_page.h"
#include "ui/widgets/button.h"

namespace twenty48::ui {

class StepBar;

/// One lesson, played on a board. A wrong move plays out, shows its harm, and is taken back.
class LessonPage : public TitledPage {
    Q_OBJECT

public:
    /// `index` is its place among `count` lessons.
    LessonPage(Lesson lesson, LessonProgress progress, std::size_t index, std::size_t count, const Settings& settings);

    /// Deals the first exercise that is not solved. Call it once the page is open, so that it is heard.
    void begin();

    BoardView& view() { return *m_view; }
    BoardDemo& demo() { return m_demo; }
    /// What stands under the board.
    QString text() const;

signals:
    void progressed(const twenty48::ui::LessonProgress& progress);
    /// The player has solved the last exercise, and wants what follows.
    void onwardRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Mood : std::uint8_t { Asking, Wrong, Solved };

    const Lesson::Exercise& exercise() const { return m_lesson.exercises[m_exercise]; }
    const Lesson::Question& question() const { return exercise().questions[m_question]; }
    bool isLastExercise() const { return m_exercise + 1 == m_lesson.exercises.size(); }

    void deal(std::size_t index);
    void ask();
    void answer(Direction direction);
    void playRight(const Lesson::Answer& right);
    void playWrong(const Lesson::Answer& wrong);
    void showAnswer();
    void goOn();
    void say(Mood mood, const QString& sentence);
    void refresh();
    static QString leadOf(Mood mood);

    const Settings& m_settings;
    Lesson m_lesson;
    LessonProgress m_progress;
    bool m_isLastLesson;
    std::size_t m_exercise = 0;
    std::size_t m_question = 0;
    Mood m_mood = Mood::Asking;
    QString m_sentence;
    StepBar* m_steps;
    BoardView* m_view;
    QLabel* m_text;
    Button* m_show;
    Button* m_next;
    BoardDemo m_demo;
};

} // namespace twenty48::ui
