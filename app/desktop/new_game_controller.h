#pragma once

#include "app/desktop/services.h"
#include "ui/daily/daily_page.h"

#include <QPointer>

namespace twenty48::app {

/// The ways to begin a game: the commands, the menu, custom rules and the daily's calendar.
class NewGameController : public QObject {
    Q_OBJECT

public:
    using Clock = std::function<Timestamp()>;

    explicit NewGameController(const Services& app, Clock clock = now);

    void showMenu(QWidget* button);
    void openCalendar();

signals:
    /// Whether today's game is yet to be played. The first comes a moment after launch.
    void dailyWaitingChanged(bool waiting);
    void reviewRequested(const twenty48::app::GameSnapshot& stored);

private:
    void openCustomRules();
    ui::Day currentDay() const { return std::chrono::floor<std::chrono::days>(m_clock()); }
    /// Runs after every move, so it reads nothing from the store unless the day has turned.
    void followSession();
    /// Sets the timer for midnight; or, while the calendar is in view, for the countdown's next minute.
    void followClock();
    void readDailies();
    void setDailyWaiting(bool waiting);

    const Services& m_app;
    Clock m_clock;
    QTimer m_nextLook;
    QPointer<ui::DailyPage> m_calendar;
    /// When the dailies were last read: the day, and how many games had been deleted.
    std::optional<ui::Day> m_today;
    std::size_t m_deletedCount = 0;
    bool m_dailyWaiting = false;
};

} // namespace twenty48::app
