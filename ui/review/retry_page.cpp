#include "ui/review/retry_page.h"

#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QAction>

namespace twenty48::ui {

RetryPage::RetryPage(const Settings& settings, const Setup& setup, std::size_t move, Direction played)
    : TitledPage(tr("Try it again")),
      m_settings(settings),
      m_game(setup),
      m_invitation{.text = tr("In the game you played %1. Play on from here: the coach grades each move.")
                               .arg(Words::direction(played))},
      m_view(new BoardView(settings, this)),
      m_note(new MoveNote(this)),
      m_undo(new Button(Icon::Undo, infoOf(Command::Undo).label(), this))
{
    auto* analysis = new Button(Icon::Analyse, infoOf(Command::Analysis).label(), this);
    auto* back = new Button(tr("Back to the review"), this, Button::Look::Primary);
    setSubtitle(tr("from move %1").arg(Words::number(move + 1)));
    QVBoxLayout* column = makeColumn();
    column->addWidget(m_view, 1);
    column->addLayout(inset(makeRow({m_note})));
    column->addLayout(inset(makeRow({m_undo, analysis, nullptr, back})));
    setFirstFocus(m_view);
    setBoardToRead(m_view);
    m_view->acceptMovesOn(this);
    m_view->showBoard(m_game.board(), setup.rules.goal);
    m_note->showComment(m_invitation, settings.theme());
    m_undo->setEnabled(false);

    connect(m_view, &BoardView::moveRequested, this, &RetryPage::play);
    connect(m_undo, &Button::clicked, this, &RetryPage::undo);
    auto* undoKey = new QAction(this);
    undoKey->setShortcuts({QKeySequence::Undo, Qt::Key_Backspace});
    addAction(undoKey);
    connect(undoKey, &QAction::triggered, this, &RetryPage::undo);
    connect(analysis, &Button::clicked, this, &RetryPage::analyse);
    connect(back, &Button::clicked, this, &Page::backRequested);
    connect(this, &Page::entered, this, [this] { emit spoke(m_invitation.spoken()); });
}

bool RetryPage::analyse()
{
    emit analysisRequested(m_game.playedTurns());
    return true;
}

void RetryPage::play(Direction direction)
{
    const std::optional<Step> step = m_game.play(direction);
    if (!step) {
        m_view->showBlocked(direction);
        return;
    }
    m_view->setMarks({.faded = m_game.isOver()});
    m_view->showStep(*step);
    m_note->clear();
    m_undo->setEnabled(true);
    emit moved(step->before, m_game.playedTurns().back());
}

void RetryPage::undo()
{
    const std::optional<Step> step = m_game.undo();
    if (!step)
        return;
    emit takenBack();
    m_view->setMarks({});
    m_view->showUndo(*step);
    m_undo->setEnabled(m_game.canUndo());
    say(m_game.canUndo() ? MoveComment{.text = tr("Undone.")} : m_invitation);
}

void RetryPage::showVerdict(const coach::Verdict& verdict)
{
    const Step step = m_game.stepAt(m_game.moveCount() - 1);
    MoveComment comment = MoveComment::on(m_game.rules(), step.before, verdict);
    if (m_game.isOver())
        comment.text += ' ' + tr("No move is left.");
    m_view->setMarks({.faded = m_game.isOver(), .ringed = comment.marksAfter(step)});
    say(comment);
}

void RetryPage::say(const MoveComment& comment)
{
    m_note->showComment(comment, m_settings.theme());
    emit spoke(comment.spoken());
}

} // namespace twenty48::ui
