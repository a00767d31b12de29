#include "ui/learn/lesson_page.h"

#include "ui/board/accessible_board.h"
#include "ui/style/paint.h"
#include "ui/words.h"

#include <algorithm>

namespace twenty48::ui {

/// A dash for each step of the lesson: solved, under way, or still to do.
class LessonPage::StepBar : public QWidget {
public:
    StepBar(LessonPage& page, const Settings& settings) : QWidget(&page), m_page(page), m_settings(settings)
    {
        setFixedHeight(8);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr qreal gap = 8;
        const Theme& theme = m_settings.theme();
        const std::size_t count = m_page.m_lesson.exercises.size();
        const qreal pitch = (width() + gap) / static_cast<qreal>(count);
        QPainter painter(this);
        for (std::size_t step = 0; step < count; ++step) {
            // The current one is thicker, so that it does not stand out by colour alone.
            const qreal edge = step == m_page.m_exercise ? 0 : 1.5;
            const QRectF dash(static_cast<qreal>(step) * pitch, edge, pitch - gap, height() - 2 * edge);
            const QColor unsolved = step == m_page.m_exercise ? theme.accent : theme.emptyCell;
            const QColor fill = m_page.m_progress.solved.contains(step) ? theme.good : unsolved;
            drawPanel(painter, dash, fill, palette(), dash.height() / 2);
        }
    }

private:
    const LessonPage& m_page;
    const Settings& m_settings;
};

LessonPage::LessonPage(Lesson lesson, LessonProgress progress, std::size_t index, std::size_t count,
                       const Settings& settings)
    : ExercisePage(lesson.title, settings),
      m_lesson(std::move(lesson)),
      m_progress(std::move(progress)),
      m_isLastLesson(index + 1 == count),
      m_steps(new StepBar(*this, settings))
{
    setSubtitle(tr("Lesson %1 of %2").arg(index + 1).arg(count));
    addAboveBoard(m_steps);
    auto* showMe = new Button(tr("Show me"), this);
    addButtons({showMe, nullptr});
    connect(showMe, &Button::clicked, this,
            [this] { demonstrate(exercise().questions[movesPlayedOn()].answers.front().step.direction); });
    connect(this, &ExercisePage::onwardRequested, this, &LessonPage::goOn);

    std::size_t first = 0;
    while (m_progress.solved.contains(first))
        ++first;
    // Only an open page is seen and heard to deal.
    connect(
        this, &Page::entered, this, [this, first] { deal(first % m_lesson.exercises.size()); },
        Qt::SingleShotConnection);
}

bool LessonPage::analyse()
{
    emit analysisRequested(view().board(), Rules::classic(view().board().size()));
    return true;
}

ExercisePage::Explanation LessonPage::explanationOf(const Lesson::Question& question)
{
    return {{.text = question.text}, {.ringed = question.marks, .ringTone = BoardMarks::Tone::Good}};
}

void LessonPage::deal(std::size_t index)
{
    m_exercise = index;
    m_isJustSolved = false;
    m_steps->update();
    setOnward(tr("Skip"), false);
    takeFocus();
    emit spoke(tr("Step %1 of %2.").arg(index + 1).arg(m_lesson.exercises.size()));
    const Lesson::Question& question = exercise().questions.front();
    ask(question.board, Rules().goal, explanationOf(question));
}

std::optional<ExercisePage::Reply> LessonPage::replyTo(Direction move)
{
    const std::vector<Lesson::Question>& questions = exercise().questions;
    const std::size_t asked = movesPlayedOn();
    const std::vector<Lesson::Answer>& answers = questions[asked].answers;
    const auto given = std::ranges::find(answers, move, [](const Lesson::Answer& one) { return one.step.direction; });
    if (given == answers.end())
        return std::nullopt;
    if (given->harm)
        return Reply{given->step, NextMove::AnswersAgain, {notQuite(harmOf(*given)), {.ringed = given->marks}}};
    if (asked + 1 < questions.size()) {
        emit spoke(correct(BoardSpeech::wholeBoard(given->step.after)).spoken());
        return Reply{given->step, NextMove::PlaysOn, explanationOf(questions[asked + 1])};
    }
    const bool wasFinished = m_progress.finished;
    noteSolved();
    const BoardMarks marks{.ringed = given->marks, .ringTone = BoardMarks::Tone::Good};
    const bool completes = m_progress.finished && (isLastExercise() || !wasFinished);
    MoveComment praise = correct(exercise().praise);
    if (completes)
        praise.lead = tr("Lesson finished");
    return Reply{given->step, NextMove::IsIgnored, {praise, marks}, completes};
}

QStringList LessonPage::allTexts() const
{
    QStringList texts;
    for (const Lesson::Exercise& each : m_lesson.exercises) {
        texts << tr("Lesson finished") + ". " + each.praise;
        for (const Lesson::Question& question : each.questions) {
            for (const Lesson::Answer& answer : question.answers)
                texts << (answer.harm ? notQuite(harmOf(answer)).spoken() : question.text);
        }
    }
    return texts;
}

void LessonPage::noteSolved()
{
    m_isJustSolved = true;
    m_progress.solved.insert(m_exercise);
    m_progress.finished = m_progress.finished || m_progress.solved.size() == m_lesson.exercises.size();
    m_steps->update();
    const QString sequel = m_isLastLesson ? tr("Play a game") : tr("Next lesson");
    setOnward(isLastExercise() ? sequel : tr("Next"), true);
    emit progressed(m_progress);
}

void LessonPage::goOn()
{
    if (!isLastExercise())
        deal(m_exercise + 1);
    else if (m_isJustSolved)
        emit sequelRequested();
    else
        emit backRequested();
}

QString LessonPage::harmOf(const Lesson::Answer& wrong)
{
    const QString first = Words::tile(wrong.step.after[wrong.marks.front()]);
    const QString last = Words::tile(wrong.step.after[wrong.marks.back()]);
    switch (wrong.harm.value()) {
    case Harm::LosesCorner:
        return tr("%1 is out of the corner, and a new tile has taken its place.").arg(first);
    case Harm::Strays:
        return tr("%1 is still out of its corner, and now a small tile is in the way.").arg(first);
    case Harm::LiftsRow:
        return tr("That lifts %1 off the bottom wall, and a new tile slips in under it.").arg(first);
    case Harm::LeavesGap:
        return tr("The anchor row still has a gap, so it can still slide.");
    case Harm::ForcesUp:
        return tr("With this new tile, Up is the only move left.");
    case Harm::MissesMerge:
        return tr("The two %1 tiles did not merge, and still take up two cells.").arg(first);
    case Harm::OutOfLine:
        return tr("The two %1 tiles are not lined up, so the next move cannot merge them.").arg(first);
    case Harm::Buries:
        return tr("Now %1 lies on top of the %2, which is hard to reach there.").arg(last, first);
    case Harm::EndsGame:
        break;
    }
    return tr("With this new tile nothing can move, and the game is over.");
}

} // namespace twenty48::ui
