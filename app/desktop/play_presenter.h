#pragma once

#include "app/desktop/parts.h"

namespace twenty48::app {

/// Joins the game in play, and the coach at its side, to the play page.
class PlayPresenter : public QObject {
    Q_OBJECT

public:
    explicit PlayPresenter(const Parts& parts);

private:
    void connectSession();
    void connectCoach();
    void onStepped(const Step& step, Session::Mover mover);
    void onChanged();
    void showHeldStep();
    void showGame();
    void showStatus();
    void warnOfBlunder(const coach::Verdict& verdict, bool exact);
    void showSolveProgress();
    void dropWarning();

    Parts m_parts;
    ui::PlayPage& m_page;
    /// Flat-out autoplay makes moves faster than a screen can show them, so only the latest is shown each frame.
    std::optional<Step> m_heldStep;
    QTimer m_nextFrame;
    QTimer m_clockTick;
    int m_dailyStreak = 0;
    bool m_firstRun;
    bool m_warningShown = false;
};

} // namespace twenty48::app
