#pragma once

#include "app/play/advisor.h"
#include "ui/shell/main_window.h"

#include <QAction>

namespace twenty48::app {

/// What the presenters join together. All of it outlives them.
struct Parts {
    Library& library;
    Session& session;
    Advisor& advisor;
    const coach::Coach& coach;
    ui::Settings& settings;
    ui::MainWindow& window;

    /// Calls `act` whenever the player gives `command`, for as long as `receiver` lasts.
    void on(ui::Command command, const QObject* receiver, const std::function<void()>& act) const
    {
        QObject::connect(window.action(command), &QAction::triggered, receiver, act);
    }

    int dailyStreak() const { return twenty48::dailyStreak(library.dailyGames(), today()); }
    /// In UTC, as daily games are.
    static std::chrono::sys_days today() { return std::chrono::floor<std::chrono::days>(now()); }
};

} // namespace twenty48::app
