#include "app/desktop/coach_presenter.h"

#include "app/desktop/coach_failure.h"
#include "ui/board/board_demo.h"
#include "ui/review/coach_words.h"
#include "ui/review/flaw_words.h"
#include "ui/words.h"

namespace twenty48::app {

CoachPresenter::CoachPresenter(Session& session, Advisor& advisor, const ui::Settings& settings,
                               const ui::Actions& actions, ui::Messages& messages, ui::PlayPage& page)
    : m_session(session),
      m_advisor(advisor),
      m_settings(settings),
      m_actions(actions),
      m_messages(messages),
      m_page(page)
{
    actions.on(ui::Command::Hint, this, [this] {
        if (!m_page.hints().toggleComparison())
            m_advisor.requestHint();
    });
    actions.on(ui::Command::Autoplay, this, [this] { m_advisor.setAutoplaying(!m_advisor.isAutoplaying()); });

    connect(&advisor, &Advisor::hinted, this, [this](const coach::Advice& advice) {
        m_messages.hideWithin({}); // It would cover the arrow for Down.
        m_page.hints().showHint(advice, m_session.game().rules());
    });
    connect(&advisor, &Advisor::hintRefined, &page.hints(), &ui::HintDisplay::refineHint);
    connect(&advisor, &Advisor::autoplayingChanged, &page.bar(), &ui::PlayBar::setAutoplaying);
    connect(&advisor, &Advisor::blundered, this, &CoachPresenter::warnOfBlunder);
    connect(&advisor, &Advisor::weightsFailed, this, &CoachPresenter::warnOfWeights);
    connect(&advisor, &Advisor::failed, this,
            [this](const Failure& failure) { showCoachFailure(m_messages, failure); });
    connect(&advisor.solve(), &BackgroundSolve::progressChanged, this, &CoachPresenter::showSolveProgress);

    const auto dropWarning = [this] { m_messages.withdraw(std::exchange(m_warning, {})); };
    connect(&session, &Session::stepped, this, dropWarning);
    connect(&session, &Session::undone, this, dropWarning);
    connect(&session, &Session::changed, this, &CoachPresenter::enableCommands);
    connect(&settings, &ui::Settings::changed, this, &CoachPresenter::followPreferences);
    enableCommands();
    followPreferences();
    showSolveProgress();
}

void CoachPresenter::enableCommands()
{
    m_actions[ui::Command::Hint]->setEnabled(m_advisor.canHelp());
    m_actions[ui::Command::Autoplay]->setEnabled(m_advisor.canHelp());
}

void CoachPresenter::followPreferences()
{
    m_advisor.setAutoplayPace(m_settings.preferences().autoplayPace());
    m_advisor.setWarnsOfBlunders(m_settings.preferences().warnOfBlunders);
}

void CoachPresenter::showSolveProgress()
{
    m_page.hints().showSolveProgress(m_advisor.solve().progressFor(m_session.game().rules()));
}

void CoachPresenter::warnOfBlunder(const coach::Verdict& verdict, bool exact)
{
    const Game& game = m_session.game();
    const Board before = game.positionAt(game.moveCount() - 1).board;
    const coach::Flaw flaw = coach::flawOf(game.rules(), before, verdict.played, verdict.best);
    const QString reason = ui::FlawWords::fault(flaw, verdict.played);
    const QString cost = ui::CoachWords::cost(verdict, ui::certaintyOf(exact, verdict.rough));
    // In a narrow window both sentences would cover tiles. The coach's own price for the corner is too small to warn
    // by.
    const bool withCost = m_page.width() > 420 && verdict.grade == coach::Grade::Blunder;
    m_page.hints().ringTiles(flaw.marksPlaces() ? flaw.cells
                                                : ui::cellsAfter(game.stepAt(game.moveCount() - 1), flaw.cells));
    m_warning = m_messages.show(
        {withCost ? reason + ' ' + cost : reason, {{infoOf(ui::Command::Undo).label(), [this] { m_session.undo(); }}}});
}

void CoachPresenter::warnOfWeights(coach::WeightsState state, Size size)
{
    const QString text =
        state == coach::WeightsState::Missing
            ? tr("The coach's weights for %1 are missing, so its advice is weaker. Reinstalling restores them.")
            : tr("The coach's weights for %1 are damaged, so its advice is weaker. Reinstalling restores them.");
    m_messages.showError(text.arg(ui::Words::size(size)));
}

} // namespace twenty48::app
