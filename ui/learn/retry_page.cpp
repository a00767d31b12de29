#include "ui/learn/retry_page.h"

#include "ui/words.h"

namespace twenty48::ui {

RetryPage::RetryPage(const Settings& settings, const Setup& setup, std::size_t move, Direction played)
    : ExercisePage(tr("Try it again"), settings), m_game(setup)
{
    setSubtitle(tr("from move %1").arg(Words::number(move + 1)));
    auto* analysis = new Button(Icon::Analyse, infoOf(Command::Analysis).label(), this);
    addButtons({analysis, nullptr});
    setOnward(tr("Back to the review"), false);
    const QString invitation = tr("In the game you played %1. Play on from here: the coach grades each move.");
    ask(m_game.board(), setup.rules.goal, {{.text = invitation.arg(Words::direction(played))}});

    connect(analysis, &Button::clicked, this, &RetryPage::analyse);
    connect(this, &ExercisePage::takenBack, this, [this] { m_game.undo(); });
    connect(this, &ExercisePage::onwardRequested, this, &Page::backRequested);
    connect(this, &Page::entered, this, [this] { emit spoke(text()); });
}

bool RetryPage::analyse()
{
    emit analysisRequested(m_game.playedTurns());
    return true;
}

std::optional<ExercisePage::Reply> RetryPage::replyTo(Direction move)
{
    const std::optional<Step> step = m_game.play(move);
    if (!step)
        return std::nullopt;
    emit moved(step->before, m_game.playedTurns().back());
    return Reply{*step, NextMove::PlaysOn, {.marks = {.faded = m_game.isOver()}}};
}

void RetryPage::showVerdict(const coach::GradedMove& verdict)
{
    const Step step = m_game.stepAt(m_game.moveCount() - 1);
    MoveComment comment = MoveComment::on(m_game.rules(), step.before, verdict);
    if (m_game.isOver())
        comment.text += ' ' + tr("No move is left.");
    explain({comment, {.faded = m_game.isOver(), .ringed = marksAfter(step, comment.flaw)}});
}

} // namespace twenty48::ui
