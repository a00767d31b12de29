#pragma once

#include "app/desktop/services.h"
#include "ui/review/review_panel.h"

namespace twenty48::app {

/// Opens a game to be replayed or reviewed, and a moment of it to be tried again.
class ReviewController : public QObject {
    Q_OBJECT

public:
    explicit ReviewController(const Services& services);

    void replay(const GameSnapshot& stored) { open(stored, ui::ReplayMode::Replay); }
    void review(const GameSnapshot& stored) { open(stored, ui::ReplayMode::Review); }

signals:
    /// From outside: an endgame table has been solved.
    void tableCame();
    void endgameRequested(const twenty48::coach::Formation& formation, const twenty48::Board& board);
    void practiceRequested(std::optional<twenty48::coach::Habit> habit);
    void lessonRequested(twenty48::coach::Habit habit);
    /// `line` was played after `moves` turns of the game.
    void analysisRequested(const twenty48::app::GameSnapshot& stored, std::size_t moves,
                           std::span<const twenty48::Turn> line);

private:
    class ReviewFeed;

    void open(GameSnapshot stored, ui::ReplayMode mode);
    void retry(const GameSnapshot& stored, std::size_t move);

    const Services& m_app;
};

} // namespace twenty48::app
