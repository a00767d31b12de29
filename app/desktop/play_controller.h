#pragma once

#include "app/desktop/services.h"
#include "app/play/achievements.h"
#include "ui/play/play_page.h"

#include <QDeadlineTimer>

namespace twenty48::app {

/// Joins the game in play to the play page: its moves, score and celebrations, and the coach's hints and warnings.
class PlayController : public QObject {
    Q_OBJECT

public:
    /// The setting that says that the player has been told what help costs.
    static constexpr QLatin1String helpExplainedName{"help-explained"};

    PlayController(const Services& app, ui::PlayPage& page, ui::Announcer& announcer);

signals:
    /// When the merge has landed.
    void celebrated(twenty48::ui::Celebration celebration);
    /// The player, and not the coach, has built the goal.
    void won();
    /// The last move of a game has landed, or its time is up.
    void ended();
    /// At each of a sprint's last seconds.
    void countedDown();

private:
    void followSession();
    void onStepped(const Step& step, Session::Mover mover);
    void celebrate(const Achievements& achieved);
    void celebrateOnLanding(const ui::Celebration& celebration);
    void land();
    void showHeldStep();
    void showGame();
    void showStatus();
    std::vector<ui::Split> splits();

    /// Does `help` at once, unless it is the first help ever that would cost a game its standing: then it asks.
    void giveHelp(ui::Command help, const std::function<void()>& give);
    void followAdvisor();
    void applyPreferences();
    void showSolveProgress();
    void warnOfBlunder(const coach::GradedMove& verdict);
    void warnOfWeights(coach::WeightsState state, Size size);

    const Services& m_app;
    ui::PlayPage& m_page;
    ui::Announcer& m_announcer;
    /// Flat-out autoplay makes moves faster than a screen can show them, so only the latest is shown each frame.
    std::optional<Step> m_heldStep;
    ui::OneShot m_nextFrame{16};
    ui::OneShot m_clockTick{this, &PlayController::showStatus, 0, Qt::PreciseTimer};
    AchievementTracker m_achievements;
    std::vector<ui::Celebration> m_celebrations;
    ui::OneShot m_landing{this, &PlayController::land, 0, Qt::PreciseTimer};
    /// The fastest times of the other games, read when the splits are first shown.
    std::optional<std::vector<Milestone>> m_fastest;
    /// A warning or a question that the next move or undo outdates.
    ui::MessageId m_messageOnThisMove{};
    /// Keeps a key that is held down from answering the question about help.
    QDeadlineTimer m_helpQuestionIsFresh;
    int m_dailyStreak = 0;
    bool m_firstRun;
};

} // namespace twenty48::app
