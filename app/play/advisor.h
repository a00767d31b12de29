#pragma once

#include "app/play/background_solve.h"
#include "app/play/session.h"
#include "app/play/worker.h"
#include "engine/coach/hint.h"

#include <QTimer>

#include <utility>

namespace twenty48::app {

/// Keeps warnings from nagging: each one that the player plays past doubles the quiet that follows.
class WarningPace {
public:
    /// Whether to warn of the move that brought the game to `moves`. A yes counts as a warning given.
    bool admits(std::size_t moves, Direction move)
    {
        if (moves < m_quietUntil || m_last == std::pair(moves, move))
            return false;
        m_last = {moves, move};
        m_quietUntil = moves + m_quiet;
        m_quiet *= 2;
        return true;
    }

    /// The game has gone back to `moves`. Taking back the move that was warned of heeds the warning.
    void noteUndo(std::size_t moves)
    {
        if (!m_last || moves >= m_last->first)
            return;
        m_quietUntil = 0;
        m_quiet = firstQuiet;
    }

private:
    static constexpr std::size_t firstQuiet = 15;

    std::optional<std::pair<std::size_t, Direction>> m_last;
    std::size_t m_quietUntil = 0;
    std::size_t m_quiet = firstQuiet;
};

/// The coach at the player's side: hints, autoplay, and the warning after a blunder. None in a strict game or a sprint.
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
    /// Signals `weightsFailed` if that is due for a game under `rules`.
    void reportWeights(const Rules& rules);
    /// Begun by the first hint, warning or autoplayed move that needs it. None of them waits for it.
    const BackgroundSolve& solve() const { return m_solve; }

signals:
    /// For the board as it stands.
    void hinted(const twenty48::coach::Hint& hint);
    /// Takes the place of a provisional hint, while the board is still the same.
    void hintRefined(const twenty48::coach::Hint& hint);
    /// About the move just made, if it was a blunder or is flagged for giving away the corner or the anchor row, and
    /// the game goes on.
    void blundered(const twenty48::coach::GradedMove& verdict);
    void autoplayingChanged(bool on);
    /// At most once for a size: its weights are missing or damaged, and the coach uses its heuristic.
    void weightsFailed(twenty48::coach::WeightsState state, twenty48::Size size);
    void failed(const twenty48::app::Failure& failure);

private:
    using Answer = std::function<void()>;

    /// `answerTo` runs on the worker's thread, and what it returns on this one.
    void ask(const std::function<Answer(const coach::Advice&, const Board&, const Rules&)>& answerTo);
    void refineHint();
    void forgetHint();
    void autoplayNext();
    void checkForBlunder(const Board& before);
    void onStepped(const Step& step, Session::Mover mover);

    Session& m_session;
    const coach::Coach& m_coach;
    Worker m_worker;
    BackgroundSolve m_solve;
    /// Apart from `m_worker`, because a hint stays on the board while another page is open.
    Worker m_refiner;
    bool m_hintIsProvisional = false;
    QTimer m_pace;
    bool m_autoplaying = false;
    bool m_warnsOfBlunders = false;
    WarningPace m_warningPace;
    std::vector<Size> m_weightsReported;
};

} // namespace twenty48::app
