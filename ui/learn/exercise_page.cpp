#include "ui/learn/exercise_page.h"

#include "ui/board/accessible_board.h"
#include "ui/style/key_names.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QKeyEvent>

#include <algorithm>

namespace twenty48::ui {
namespace {

QString spokenTogether(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace

ExercisePage::ExercisePage(const QString& title, const Settings& settings)
    : TitledPage(title),
      m_settings(settings),
      m_view(new BoardView(settings, this)),
      m_note(new MoveNote(this)),
      m_undo(new Button(Icon::Undo, infoOf(Command::Undo).label(), this)),
      m_onward(new Button({}, this)),
      m_buttons(makeRow({})),
      m_column(makeColumn()),
      m_demo(*m_view)
{
    m_note->setKeepsRoom(false);
    m_view->acceptMovesOn(this);
    setBoardToRead(m_view);
    setFirstFocus(m_view);
    m_column->setSpacing(0);
    m_column->addWidget(m_view, 1);
    m_column->addLayout(inset(makeRow({m_note})));
    m_column->addSpacing(4);
    m_column->addLayout(inset(m_buttons));

    m_marksDelay.callOnTimeout(this, [this] { m_view->setMarks(shown().marks); });
    connect(m_view, &BoardView::moveRequested, this, &ExercisePage::play);
    connect(m_undo, &Button::clicked, this, &ExercisePage::undo);
    connect(m_onward, &Button::clicked, this, &ExercisePage::onwardRequested);
    connect(&settings, &Settings::changed, this, &ExercisePage::refresh);
}

void ExercisePage::addAboveBoard(QWidget* widget)
{
    m_column->insertSpacing(1, 4);
    m_column->insertLayout(2, inset(makeRow({widget})));
}

void ExercisePage::addButtons(const QWidgetList& buttons)
{
    QWidget* previous = m_view;
    for (QWidget* button : QWidgetList{m_undo} + buttons + QWidgetList{m_onward}) {
        if (button) {
            m_buttons->addWidget(button);
            setTabOrder(std::exchange(previous, button), button);
        } else {
            m_buttons->addStretch(1);
        }
    }
}

void ExercisePage::setOnward(const QString& label, bool isDue)
{
    m_onwardIsDue = isDue;
    m_onward->setText(label);
    setLook(*m_onward, isDue ? Button::Look::Primary : Button::Look::Plain);
}

QString ExercisePage::text() const
{
    return shown().comment.spoken();
}

std::size_t ExercisePage::movesPlayedOn() const
{
    return static_cast<std::size_t>(std::ranges::count(m_replies, NextMove::PlaysOn, &Reply::next));
}

void ExercisePage::ask(const Board& board, Tile goal, Explanation question)
{
    m_demo.stop();
    m_replies.clear();
    m_question = std::move(question);
    m_view->dealBoard(board, goal);
    showExplanation();
    const QString tiles = board.topTile().isEmpty() ? QString() : BoardSpeech::wholeBoard(board);
    emit spoke(spokenTogether({text(), tiles, spokenMarks()}));
}

void ExercisePage::play(Direction move)
{
    if (showsAnswer() && m_replies.back().next == NextMove::IsIgnored)
        return;
    returnToQuestion();
    std::optional<Reply> reply = replyTo(move);
    emit stepped(reply ? std::optional(reply->step) : std::nullopt);
    if (!reply) {
        m_view->showBlocked(move);
        emit spoke(tr("Blocked."));
        return;
    }
    const Step& step = reply->step;
    const bool buildsGoal = step.before.topTile() < m_view->goal() && step.after.topTile() >= m_view->goal();
    if (reply->completes)
        emit completed();
    if (reply->completes || (buildsGoal && reply->next != NextMove::AnswersAgain))
        m_view->showWinningStep(step);
    else
        m_view->showStep(step);
    m_replies.push_back(std::move(*reply));
    showExplanation(m_view->landingTime());
    takeFocus(); // A button would keep Enter for itself.
    if (!text().isEmpty())
        emit spoke(spokenTogether({text(), spokenMarks(), m_onwardIsDue ? tr("Press Enter to go on.") : QString()}));
}

void ExercisePage::explain(Explanation explanation)
{
    shown() = std::move(explanation);
    showExplanation(std::max(m_marksDelay.remainingTimeAsDuration(), Duration()));
    emit spoke(spokenTogether({text(), spokenMarks()}));
}

void ExercisePage::demonstrate(Direction move)
{
    returnToQuestion();
    shown().marks.best = move;
    showExplanation();
    m_demo.play({{.step = slideAlone(m_view->board(), move), .marks = {.best = move}}});
    emit spoke(tr("Play %1.").arg(Words::direction(move)));
}

void ExercisePage::returnToQuestion()
{
    m_demo.stop();
    if (!showsAnswer())
        return;
    m_view->showBoard(m_replies.back().step.before, m_view->goal());
    m_replies.pop_back();
    showExplanation();
}

void ExercisePage::undo()
{
    if (m_replies.empty())
        return;
    m_demo.stop();
    m_view->showUndo(m_replies.back().step);
    m_replies.pop_back();
    showExplanation(m_view->landingTime());
    emit takenBack();
    emit spoke(spokenTogether({tr("Undone."), text(), spokenMarks()}));
}

void ExercisePage::showExplanation(Duration delay)
{
    if (delay > Duration()) {
        m_view->setMarks({});
        m_marksDelay.start(delay);
    } else {
        m_marksDelay.stop();
        m_view->setMarks(shown().marks);
    }
    refresh();
}

void ExercisePage::refresh()
{
    m_note->showComment(shown().comment, m_settings.theme());
    m_undo->setEnabled(!m_replies.empty());
    m_undo->setToolTip(withKey(m_undo->text(), m_settings.keymap().keysFor(Command::Undo).value(0)));
    setLook(*m_undo, showsAnswer() && !m_onwardIsDue ? Button::Look::Primary : Button::Look::Plain);
}

QString ExercisePage::spokenMarks() const
{
    QStringList places;
    for (const Cell cell : shown().marks.ringed)
        places << BoardSpeech::cell(m_view->board(), cell);
    //: %1 is one or more whole phrases, such as "2 at row 1, column 3."
    return places.empty() ? QString() : tr("Marked: %1").arg(places.join(' '));
}

void ExercisePage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    // Enter and Space press the button that has the accent colour.
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    const bool undoes = m_settings.keymap().commandFor(*event) == Command::Undo || key == Qt::Key_Backspace;
    if (undoes || (confirms && !m_onwardIsDue && showsAnswer()))
        undo();
    else if (confirms && m_onwardIsDue)
        emit onwardRequested();
    else
        TitledPage::keyPressEvent(event);
}

void ExercisePage::resizeEvent(QResizeEvent* event)
{
    TitledPage::resizeEvent(event);
    m_note->setFont(sized(font(), em(this) * (!isNarrow() && height() > 540 ? 1.15 : 1)));
    // Room for the longest text, or else the usual one, so that the board keeps its size when the answer comes.
    const QFontMetrics metrics = m_note->fontMetrics();
    const QRect room = (rect() - m_column->contentsMargins()).adjusted(margin, 0, -margin - em(this) / 2, 0);
    int tallest = 0;
    for (const QString& sentences : allTexts())
        tallest = std::max(tallest, metrics.boundingRect(room, Qt::TextWordWrap, sentences).height());
    m_note->setMinimumHeight(tallest > 0 ? tallest + 8 : metrics.lineSpacing() * (isNarrow() ? 5 : 4));
    m_buttons->setSpacing(isNarrow() ? 4 : 6);
    m_onward->setMinimumWidth(isNarrow() ? 0 : em(this) * 7);
}

} // namespace twenty48::ui
