#include "app/play/advisor.h"

#include "engine/coach/review/flaw.h"

namespace twenty48::app {

Advisor::Advisor(Session& session, const coach::Coach& coach) : m_session(session), m_coach(coach), m_solve(coach)
{
    m_pace.setSingleShot(true);
    m_pace.callOnTimeout(this, &Advisor::autoplayNext);
    connect(&session, &Session::stepped, this, &Advisor::onStepped);
    connect(&session, &Session::blocked, this, [this] { setAutoplaying(false); });
    connect(&session, &Session::undone, this, [this] {
        standDown();
        forgetHint();
        m_warningPace.noteUndo(m_session.game().moveCount());
    });
    connect(&session, &Session::gameSwitched, this, [this] {
        standDown();
        forgetHint();
        m_warningPace = {};
        m_solve.cancelUnlessFor(m_session.game().rules());
    });

    connect(&m_solve, &BackgroundSolve::finished, this, &Advisor::refineHint);
    connect(&m_solve, &BackgroundSolve::failed, this, &Advisor::failed);
    connect(&m_refiner, &Worker::failed, this, &Advisor::failed);
    connect(&m_worker, &Worker::failed, this, [this](const Failure& failure) {
        setAutoplaying(false);
        emit failed(failure);
    });
}

bool Advisor::canHelp() const
{
    return m_session.game().setup().allowsHelp() && !m_session.game().isOver();
}

void Advisor::ask(const std::function<Answer(const coach::Advice&, const Board&, const Rules&)>& answerTo)
{
    m_worker.start([this, answerTo, board = m_session.game().board(),
                    rules = m_session.game().rules()](const std::stop_token& stop, const Worker::Report& report) {
        const coach::Advice advice = m_coach.adviseAtOnce(board, rules, coach::hintLevel(rules), stop);
        report([this, advice, board, rules, answer = answerTo(advice, board, rules)] {
            if (advice.provisional)
                m_solve.request(board, rules);
            answer();
            reportWeights(rules);
        });
    });
}

void Advisor::requestHint()
{
    if (!canHelp())
        return;
    setAutoplaying(false);
    m_solve.forgetFailure();
    ask([this](const coach::Advice& advice, const Board& board, const Rules& rules) {
        return [this, hint = coach::hintFrom(m_coach, advice, board, rules)] {
            m_hintIsProvisional = hint.strongest.provisional;
            m_session.noteHint();
            emit hinted(hint);
        };
    });
}

void Advisor::refineHint()
{
    if (!std::exchange(m_hintIsProvisional, false))
        return;
    m_refiner.start([this, board = m_session.game().board(),
                     rules = m_session.game().rules()](const std::stop_token& stop, const Worker::Report& report) {
        report([this, hint = coach::hintOn(m_coach, board, rules, stop)] { emit hintRefined(hint); });
    });
}

void Advisor::forgetHint()
{
    m_hintIsProvisional = false;
    m_refiner.cancel();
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
    ask([this](const coach::Advice& advice, const Board&, const Rules&) {
        return [this, move = advice.move] {
            if (move)
                m_session.play(*move, Session::Mover::Coach);
            if (!move || !canHelp())
                setAutoplaying(false);
            else if (m_autoplaying)
                m_pace.start();
        };
    });
}

void Advisor::onStepped(const Step& step, Session::Mover mover)
{
    forgetHint();
    if (mover == Session::Mover::Coach)
        return;
    standDown();
    if (m_warnsOfBlunders && canHelp())
        checkForBlunder(step.before);
}

void Advisor::checkForBlunder(const Board& before)
{
    m_worker.start([this, before, rules = m_session.game().rules(), turn = m_session.game().playedTurns().back()](
                       const std::stop_token& stop, const Worker::Report& report) {
        // A guess must not accuse a move that the solve may soon clear.
        const coach::Advice glance = m_coach.adviseAtOnce(before, rules, coach::Level::Fast, stop);
        if (glance.provisional) {
            report([this, before, rules] { m_solve.request(before, rules); });
            return;
        }
        report([this, before, rules,
                verdict = coach::gradedBy(coach::hintOn(m_coach, before, rules, stop), turn.direction)] {
            const bool isGrave = verdict.grade == coach::Grade::Blunder ||
                                 (coach::isFlagged(verdict.grade) &&
                                  coach::flawOf(rules, before, verdict.played, verdict.best).givesAway());
            if (isGrave && m_warningPace.admits(m_session.game().moveCount(), verdict.played))
                emit blundered(verdict);
            reportWeights(rules);
        });
    });
}

void Advisor::standDown()
{
    setAutoplaying(false);
    m_worker.cancel();
}

void Advisor::reportWeights(const Rules& rules)
{
    const coach::WeightsState state = m_coach.weightsStateFor(rules);
    const bool unusable = state == coach::WeightsState::Missing || state == coach::WeightsState::Damaged;
    if (!unusable || std::ranges::count(m_weightsReported, rules.size) > 0)
        return;
    m_weightsReported.push_back(rules.size);
    emit weightsFailed(state, rules.size);
}

} // namespace twenty48::app
