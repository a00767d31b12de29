#pragma once

#include "app/desktop/game_switcher.h"
#include "app/play/advisor.h"
#include "app/play/reviewer.h"
#include "app/storage/library.h"
#include "ui/shell/actions.h"
#include "ui/shell/navigator.h"
#include "ui/widgets/one_shot.h"

namespace twenty48::app {

/// Has older games reviewed while a page that shows them is in view. On any other page the processor belongs to what
/// the player asked for there.
class BackgroundReviews : public QObject {
public:
    BackgroundReviews(const GameStore& games, ReviewStore& reviews, const coach::Coach& coach,
                      const ui::Navigator& pages);

    /// Call it before the page is opened. `refresh` runs as new reviews come in.
    void runWhileShowing(const ui::Page* page, std::function<void()> refresh);
    /// For a page's own work with the coach, which holds the networks of one board size at a time.
    void setYielding(bool yields);
    ReviewRenewer& queue() { return m_queue; }

private:
    const ui::Navigator& m_pages;
    ReviewRenewer m_queue;
    std::map<const ui::Page*, std::function<void()>> m_refreshers;
    /// Short games are reviewed faster than a long history should be listed.
    ui::OneShot m_nextRefresh{500};
};

/// What every controller works with. `GameWindow` builds it, and it outlives the controllers. Pages close after
/// that, so whatever a page owns keeps a copy.
struct Services {
    /// Games are read here, and changed only through `session`.
    Library& library;
    Session& session;
    const coach::Coach& coach;
    Advisor& advisor;
    ui::Settings& settings;
    const ui::Actions& actions;
    ui::Navigator& pages;
    ui::Messages& messages;
    GameSwitcher& switcher;
    BackgroundReviews& backgroundReviews;

    /// For any work of the coach that was given up.
    void showCoachFailure(const Failure& failure) const;
    /// Calls `showCoachFailure` whenever `source` signals `failed`.
    template <typename Source>
    void showFailuresOf(const Source& source) const
    {
        QObject::connect(&source, &Source::failed, &messages,
                         [app = *this](const Failure& failure) { app.showCoachFailure(failure); });
    }
    /// From the reviews of the player's latest finished games, oldest first. With `before`, only of earlier ones.
    std::vector<coach::GameHabits> recentHabits(const Rules& rules, const GameSummary* before = nullptr) const;
    coach::Progress progress(const Rules& rules, const GameSummary* before = nullptr) const;
    /// The streak that a daily game has made, with the days before it; 0 for any game that is in none.
    int streakAt(const GameSummary& game) const;
    /// Null, with a message to the player, if the game cannot be read.
    GameSnapshot loadGame(GameId id) const;
};

} // namespace twenty48::app
