#pragma once

#include "app/desktop/game_switcher.h"
#include "app/platform/alarm.h"
#include "ui/daily/daily_page.h"
#include "ui/shell/actions.h"

#include <QPointer>

namespace twenty48::app {

/// The daily game's home, and whether today's game is still waiting.
class DailyPresenter : public QObject {
    Q_OBJECT

public:
    using Clock = std::function<Timestamp()>;

    DailyPresenter(const Session& session, const GameStore& games, GameSwitcher& switcher, const ui::Settings& settings,
                   const ui::Actions& actions, ui::Navigator& pages, ui::Messages& messages, Clock clock = now);

    void open();

signals:
    /// First a moment after launch, if it is waiting.
    void waitingChanged(bool waiting);
    void reviewRequested(const twenty48::app::GameSnapshot& stored);

private:
    void review(GameId id);
    void onSessionChanged();
    /// Sets the alarm for midnight; or, while the page is in view, for the countdown's next minute.
    void followClock();
    void readResults();
    void setWaiting(bool waiting);

    const Session& m_session;
    const GameStore& m_games;
    GameSwitcher& m_switcher;
    const ui::Settings& m_settings;
    ui::Navigator& m_pages;
    ui::Messages& m_messages;
    Clock m_clock;
    platform::Alarm m_alarm{[this] { followClock(); }};
    QPointer<ui::DailyPage> m_page;
    /// When the results were last read: the day, and how many games had been deleted.
    std::optional<ui::Day> m_today;
    std::size_t m_deletedCount = 0;
    bool m_waiting = false;
};

} // namespace twenty48::app
