#include "ui/learn/lesson_page.h"

#include "ui/board/board_speech.h"
#include "ui/learn/lesson_words.h"
#include "ui/learn/step_bar.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QKeyEvent>

#include <algorithm>

namespace twenty48::ui {
namespace {

/// Enough to read a sentence and find its marks on the board. Any move cuts it short.
constexpr Duration timeToSeeHarm{4500};

QString spokenTogether(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace

LessonPage::LessonPage(Lesson lesson, LessonProgress progress, std::size_t index, std::size_t count,
                       const Settings& settings)
    : TitledPage(lesson.title),
      m_settings(settings),
      m_lesson(std::move(lesson)),
      m_progress(std::move(progress)),
      m_isLastLesson(index + 1 == count),
      m_steps(new StepBar(m_lesson.exercises.size(), settings, this)),
      m_view(new BoardView(settings, this)),
      m_text(makeLabel({}, this)),
      m_show(new Button(tr("Show me"), this)),
      m_next(new Button({}, this)),
      m_demo(*m_view)
{
    setSubtitle(tr("Lesson %1 of %2").arg(index + 1).arg(count));
    m_text->setTextFormat(Qt::RichText);
    m_text->setTextInteractionFlags(Qt::NoTextInteraction);
    m_text->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_show->setMinimumWidth(em(this) * 7);
    m_next->setMinimumWidth(em(this) * 7);
    m_view->acceptMovesOn(this);
    setBoardToRead(m_view);
    setFirstFocus(m_view);

    QVBoxLayout* column = makeColumn();
    column->setSpacing(0);
    column->addSpacing(4);
    column->addLayout(inset(makeRow({m_steps})));
    column->addWidget(m_view, 1);
    column->addLayout(inset(makeRow({m_text})));
    column->addSpacing(8);
    column->addLayout(inset(makeRow({m_show, nullptr, m_next})));

    connect(m_view, &BoardView::moveRequested, this, &LessonPage::answer);
    connect(m_show, &Button::clicked, this, &LessonPage::showAnswer);
    connect(m_next, &Button::clicked, this, &LessonPage::goOn);
    connect(&settings, &Settings::changed, this, &LessonPage::refresh);
    connect(&m_demo, &BoardDemo::finished, this, [this] {
        if (m_mood == Mood::Wrong)
            emit spoke(tr("Taken back. Try again."));
        say(Mood::Asking, question().text);
    });
}

void LessonPage::begin()
{
    std::size_t first = 0;
    while (m_progress.solved.contains(first))
        ++first;
    deal(first < m_lesson.exercises.size() ? first : 0);
}

QString LessonPage::text() const
{
    return spokenTogether({leadOf(m_mood), m_sentence});
}

void LessonPage::deal(std::size_t index)
{
    m_demo.stop();
    m_exercise = index;
    m_question = 0;
    m_view->dealBoard(question().board, Rules().goal);
    ask();
    takeFocus();
    emit spoke(spokenTogether({tr("Step %1 of %2.").arg(index + 1).arg(m_lesson.exercises.size()), question().text,
                               BoardSpeech::wholeBoard(question().board),
                               LessonWords::marks(question().board, question().marks)}));
}

void LessonPage::ask()
{
    m_view->setMarks({.ringed = question().marks, .ringTone = BoardMarks::Tone::Good});
    say(Mood::Asking, question().text);
}

void LessonPage::answer(Direction direction)
{
    if (m_mood == Mood::Solved)
        return;
    if (m_mood == Mood::Wrong && m_view->board() != question().board) {
        // The player is looking at another board than the question's, so this move only takes that one back.
        while (m_view->board() != question().board)
            m_demo.advance();
        return;
    }
    m_demo.stop();
    const auto found =
        std::ranges::find(question().answers, direction, [](const Lesson::Answer& one) { return one.step.direction; });
    if (found == question().answers.end()) {
        say(Mood::Asking, question().text);
        m_view->showBlocked(direction);
        emit spoke(tr("Blocked."));
    } else if (found->harm) {
        playWrong(*found);
    } else {
        playRight(*found);
    }
}

void LessonPage::playRight(const Lesson::Answer& right)
{
    const Step& step = right.step;
    if (step.after.topTile() == Rules().goal)
        m_view->showWinningStep(step);
    else
        m_view->showStep(step);
    if (m_question + 1 < exercise().questions.size()) {
        ++m_question;
        ask();
        emit spoke(spokenTogether({leadOf(Mood::Solved), question().text, BoardSpeech::wholeBoard(step.after),
                                   LessonWords::marks(step.after, question().marks)}));
        return;
    }
    m_progress.solved.insert(m_exercise);
    m_progress.finished = m_progress.finished || isLastExercise();
    m_view->setMarks({.ringed = right.marks, .ringTone = BoardMarks::Tone::Good});
    takeFocus();
    say(Mood::Solved, exercise().praise);
    emit spoke(spokenTogether({text(), LessonWords::marks(step.after, right.marks), tr("Press Enter to go on.")}));
    emit progressed(m_progress);
}

void LessonPage::playWrong(const Lesson::Answer& wrong)
{
    m_demo.play({{.step = wrong.step, .marks = {.ringed = wrong.marks}, .rest = timeToSeeHarm}});
    say(Mood::Wrong, LessonWords::harm(wrong));
    emit spoke(spokenTogether({text(), LessonWords::marks(wrong.step.after, wrong.marks)}));
}

void LessonPage::showAnswer()
{
    const Direction right = question().answers.front().step.direction;
    m_demo.stop();
    // The arrow stays once the move is taken back, for the player to make it.
    m_view->setMarks({.best = right, .ringed = question().marks, .ringTone = BoardMarks::Tone::Good});
    m_demo.play({{.step = slideAlone(question().board, right), .marks = {.best = right}}});
    say(Mood::Asking, question().text);
    emit spoke(tr("Play %1.").arg(Words::direction(right)));
}

void LessonPage::goOn()
{
    if (!isLastExercise()) {
        deal(m_exercise + 1);
    } else if (m_mood == Mood::Solved) {
        emit onwardRequested();
    } else {
        m_progress.finished = true;
        emit progressed(m_progress);
        emit backRequested();
    }
}

void LessonPage::say(Mood mood, const QString& sentence)
{
    m_mood = mood;
    m_sentence = sentence;
    refresh();
}

QString LessonPage::leadOf(Mood mood)
{
    if (mood == Mood::Asking)
        return {};
    return mood == Mood::Wrong ? tr("Not quite.") : tr("Correct.");
}

void LessonPage::refresh()
{
    const bool solved = m_mood == Mood::Solved;
    const QColor colour = solved ? m_settings.theme().good : m_settings.theme().bad;
    m_text->setText(QStringLiteral("<b style='color:%1'>%2</b> %3")
                        .arg(colour.name(), leadOf(m_mood).toHtmlEscaped(), m_sentence.toHtmlEscaped()));
    m_steps->showSteps(m_progress.solved, m_exercise);
    m_show->setVisible(!solved);
    const QString onward = m_isLastLesson ? tr("Play a game") : tr("Next lesson");
    const QString next = isLastExercise() ? onward : tr("Next");
    setLook(*m_next, solved ? Button::Look::Primary : Button::Look::Plain);
    m_next->setText(solved ? next : tr("Skip"));
}

void LessonPage::keyPressEvent(QKeyEvent* event)
{
    const bool goesOn =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (goesOn && m_mood == Mood::Solved)
        goOn();
    else
        TitledPage::keyPressEvent(event);
}

void LessonPage::resizeEvent(QResizeEvent* event)
{
    TitledPage::resizeEvent(event);
    m_text->setFont(sized(font(), em(this) * (width() > 420 && height() > 540 ? 1.15 : 1)));

    // Room for the lesson's longest text, so that the board keeps its size from one sentence to the next.
    const QMargins sides = layout()->contentsMargins();
    const QRect room(0, 0, width() - sides.left() - sides.right() - 2 * margin - em(this) / 2, height());
    int tallest = 0;
    const auto makeRoomFor = [&](Mood mood, const QString& sentence) {
        const QString whole = spokenTogether({leadOf(mood), sentence});
        tallest = std::max(tallest, m_text->fontMetrics().boundingRect(room, Qt::TextWordWrap, whole).height());
    };
    for (const Lesson::Exercise& each : m_lesson.exercises) {
        makeRoomFor(Mood::Solved, each.praise);
        for (const Lesson::Question& asked : each.questions) {
            makeRoomFor(Mood::Asking, asked.text);
            for (const Lesson::Answer& given : asked.answers)
                makeRoomFor(Mood::Wrong, LessonWords::harm(given));
        }
    }
    m_text->setMinimumHeight(tallest + 4);
}

} // namespace twenty48::ui
