#pragma once

#include "app/play/feat_watch.h"
#include "app/play/session.h"
#include "app/storage/settings_store.h"
#include "ui/play/play_page.h"
#include "ui/shell/messages.h"

namespace twenty48::app {

/// Joins the game in play to the play page.
class PlayPresenter : public QObject {
    Q_OBJECT

public:
    PlayPresenter(Session& session, const GameStore& games, SettingsStore& remembered, const ui::Settings& settings,
                  const ui::Actions& actions, ui::Messages& messages, ui::Announcer& announcer, ui::PlayPage& page);

signals:
    /// When the merge has landed.
    void celebrated(twenty48::ui::Celebration celebration);
    /// The last move of a game has landed.
    void ended();

private:
    void followSession();
    void onStepped(const Step& step, Session::Mover mover);
    void showFeats(const FeatWatch::Feats& feats);
    void celebrateOnLanding(const ui::Celebration& celebration);
    void land();
    void onChanged();
    void showHeldStep();
    void showGame();
    void showStatus();
    std::vector<ui::Split> splits();

    Session& m_session;
    const GameStore& m_games;
    SettingsStore& m_remembered;
    const ui::Settings& m_settings;
    const ui::Actions& m_actions;
    ui::Messages& m_messages;
    ui::Announcer& m_announcer;
    ui::PlayPage& m_page;
    /// Flat-out autoplay makes moves faster than a screen can show them, so only the latest is shown each frame.
    std::optional<Step> m_heldStep;
    QTimer m_nextFrame;
    QTimer m_clockTick;
    FeatWatch m_feats;
    std::vector<ui::Celebration> m_celebrations;
    QTimer m_landing;
    /// In the other games; read when the splits are first shown.
    std::optional<std::vector<Milestone>> m_fastest;
    int m_dailyStreak = 0;
    bool m_firstRun;
};

} // namespace twenty48::app
