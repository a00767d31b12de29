#pragma once

#include "app/play/session.h"
#include "app/play/worker.h"
#include "engine/coach/review.h"

#include <QTimer>

namespace twenty48::app {

/// The coach at the player's side: hints, autoplay, and the warning after a blunder. None of it in a strict game.
class Advisor : public QObject {
    Q_OBJECT

public:
    Advisor(Session& session, const coach::Coach& coach);

    bool canHelp() const;
    void requestHint();

    bool isAutoplaying() const { return m_autoplaying; }
    void setAutoplaying(bool on);
    /// The time from one move to the next; zero is flat out.
    void setAutoplayPace(Duration pace);
    void setWarnsOfBlunders(bool on) { m_warnsOfBlunders = on; }
    /// Stops autoplay, and drops any answer that is on its way.
    void standDown();
    /// Signals `weightsFailed` if that is due.
    void reportWeights();

signals:
    /// For the board as it stands.
    void hinted(const twenty48::coach::Advice& advice);
    /// About the move just made.
    void blundered(const twenty48::coach::Verdict& verdict);
    void autoplayingChanged(bool on);
    /// At most once: the weights are missing or damaged, and the coach uses its heuristic.
    void weightsFailed(twenty48::coach::WeightsState state);

private:
    void ask(const std::function<void(const coach::Advice&)>& use);
    void autoplayNext();
    void onStepped(const Step& step, Session::Mover mover);

    Session& m_session;
    const coach::Coach& m_coach;
    Worker m_worker;
    QTimer m_pace;
    bool m_autoplaying = false;
    bool m_warnsOfBlunders = false;
    bool m_weightsReported = false;
};

} // namespace twenty48::app
