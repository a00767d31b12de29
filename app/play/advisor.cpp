#include "app/play/advisor.h"

namespace twenty48::app {

Advisor::Advisor(Session& session, const coach::Coach& coach) : m_session(session), m_coach(coach)
{
    m_pace.setSingleShot(true);
    m_pace.callOnTimeout(this, &Advisor::autoplayNext);
    connect(&session, &Session::stepped, this, &Advisor::onStepped);
    connect(&session, &Session::blocked, this, [this] { setAutoplaying(false); });
    connect(&session, &Session::undone, this, &Advisor::standDown);
    connect(&session, &Session::gameSwitched, this, &Advisor::standDown);
}

bool Advisor::canHelp() const
{
    return !m_session.game().setup().strict && !m_session.game().isOver();
}

void Advisor::ask(const std::function<void(const coach::Advice&)>& use)
{
    m_worker.start([this, use, board = m_session.game().board(),
                    rules = m_session.game().rules()](const std::stop_token& stop, const Worker::Report& report) {
        report([this, use, advice = m_coach.advise(board, rules, coach::Level::Normal, stop)] {
            use(advice);
            reportWeights();
        });
    });
}

void Advisor::requestHint()
{
    if (!canHelp())
        return;
    setAutoplaying(false);
    ask([this](const coach::Advice& advice) {
        m_session.noteHint();
        emit hinted(advice);
    });
}

void Advisor::setAutoplaying(bool on)
{
    on = on && canHelp();
    if (on == m_autoplaying)
        return;
    m_autoplaying = on;
    m_pace.stop();
    m_worker.cancel();
    emit autoplayingChanged(on);
    if (on)
        autoplayNext();
}

void Advisor::setAutoplayPace(Duration pace)
{
    m_pace.setInterval(pace);
}

void Advisor::autoplayNext()
{
    ask([this](const coach::Advice& advice) {
        if (advice.move)
            m_session.play(*advice.move, Session::Mover::Coach);
        if (!advice.move || !canHelp())
            setAutoplaying(false);
        else if (m_autoplaying)
            m_pace.start();
    });
}

void Advisor::onStepped(const Step& step, Session::Mover mover)
{
    if (mover == Session::Mover::Coach)
        return;
    standDown();
    if (!m_warnsOfBlunders || m_session.game().setup().strict)
        return;
    m_worker.start(
        [this, before = step.before, rules = m_session.game().rules(),
         turn = m_session.game().playedTurns().back()](const std::stop_token& stop, const Worker::Report& report) {
            report([this, verdict = coach::judge(m_coach, rules, before, turn, stop)] {
                if (verdict.grade == coach::Grade::Blunder)
                    emit blundered(verdict);
                reportWeights();
            });
        });
}

void Advisor::standDown()
{
    setAutoplaying(false);
    m_worker.cancel();
}

void Advisor::reportWeights()
{
    const coach::WeightsState state = m_coach.weightsState();
    const bool failed = state == coach::WeightsState::Missing || state == coach::WeightsState::Damaged;
    if (failed && !std::exchange(m_weightsReported, true))
        emit weightsFailed(state);
}

} // namespace twenty48::app
