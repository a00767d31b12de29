#pragma once

#include "app/desktop/services.h"
#include "ui/daily/daily_page.h"

#include <QPointer>

namespace twenty48::app {

/// The ways to begin a game: the commands, the page of cards, custom rules and the daily's calendar.
class NewGameController : public QObject {
    Q_OBJECT

public:
    using Clock = std::function<Timestamp()>;

    explicit NewGameController(const Services& app, Clock clock = now);

    void openCards();
    void openCalendar();

signals:
    /// From the page of cards, which names a rival.
    void resumed();
    void reviewRequested(const twenty48::app::GameSnapshot& stored);

private:
    void openCustomRules();
    /// While the calendar is in view, counts down by the minute.
    void followClock();
    void readDailies();

    const Services& m_app;
    Clock m_clock;
    ui::OneShot m_nextLook{this, &NewGameController::followClock, 0, Qt::PreciseTimer};
    QPointer<ui::DailyPage> m_calendar;
    /// When the dailies were last read.
    std::optional<ui::Day> m_today;
};

} // namespace twenty48::app
