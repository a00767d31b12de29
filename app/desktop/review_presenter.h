#pragma once

#include "app/desktop/game_switcher.h"
#include "app/desktop/replay.h"
#include "ui/shell/actions.h"

namespace twenty48::app {

/// Opens a game to be replayed or reviewed.
class ReviewPresenter : public QObject {
    Q_OBJECT

public:
    ReviewPresenter(Session& session, const GameStore& games, ReviewStore& reviews, const coach::Coach& coach,
                    Advisor& advisor, GameSwitcher& switcher, const ui::Settings& settings, const ui::Actions& actions,
                    ui::Navigator& pages, ui::Messages& messages);

    void replay(const GameSnapshot& stored) { open(stored); }
    void review(const GameSnapshot& stored) { open(stored).review(); }

signals:
    void practiceRequested(twenty48::coach::Habit habit);
    void lessonRequested(twenty48::coach::Habit habit);
    /// `line` was played after `moves` turns of the game.
    void analysisRequested(const twenty48::app::GameSnapshot& stored, std::size_t moves,
                           std::span<const twenty48::Turn> line);

private:
    Replay& open(const GameSnapshot& stored);
    void retry(const GameSnapshot& stored, std::size_t move);
    /// Of the player's own game before this one under the same rules, if it has been reviewed.
    std::optional<coach::HabitTally> gameBefore(const StoredGame& stored) const;

    Session& m_session;
    const GameStore& m_games;
    ReviewStore& m_reviews;
    const coach::Coach& m_coach;
    Advisor& m_advisor;
    GameSwitcher& m_switcher;
    const ui::Settings& m_settings;
    ui::Navigator& m_pages;
    ui::Messages& m_messages;
};

} // namespace twenty48::app
