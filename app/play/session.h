#pragma once

#include "app/play/play_clock.h"
#include "app/storage/library.h"

#include <QObject>

namespace twenty48::app {

/// The controller: the game on the board, and every change to it. A change is committed before it is signalled,
/// so nothing that was shown can be lost.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Mover : std::uint8_t { Player, Coach };

    /// Leaving at least this many undone moves behind keeps them in the history as a game of their own.
    static constexpr std::size_t longLine = 20;

    /// Resumes the last game, or deals a classic one.
    explicit Session(Library& library);
    ~Session() override;

    const SharedGame& current() const { return m_current; }
    const Game& game() const { return m_current->game; }
    const Bests& bests() const { return m_bests; }
    Duration timePlayed() const;
    bool isClockRunning() const;
    /// The last game that was played before this one.
    std::optional<GameId> previous() const { return m_previous; }

    void play(Direction direction, Mover mover = Mover::Player);
    void undo();
    void redo();
    void noteHint();
    /// Stops the clock until the next move.
    void noteAway();

    /// The same rules and strictness, with new tiles.
    void newGame();
    /// A daily game that was begun before goes on from where it was left.
    void start(const Setup& setup);
    /// The game in progress under these rules, or else a new one.
    void continueOrStart(const Rules& rules, bool strict);
    /// A practice game from the position after `moves` turns of `original`.
    void branch(const Game& original, std::size_t moves);
    void resume(GameId id);
    void switchTo(const SharedGame& stored);
    /// Deleting the game on the board deals a new one.
    void setDeleted(GameId id, bool deleted);
    /// After scores came from elsewhere.
    void refreshBests();

signals:
    void stepped(const twenty48::Step& step, twenty48::app::Session::Mover mover);
    /// `step` is as it was first played.
    void undone(const twenty48::Step& step);
    void blocked(twenty48::Direction direction);
    /// Once in a game, after the step that first builds the goal tile.
    void won();
    void gameSwitched();
    /// Follows each of the others but `blocked`, and any other change to what the getters return.
    void changed();

private:
    void keepUndoneLine();
    void noteMilestone(Tile peakBefore);
    void collectTime();
    void commitMove();
    void rememberPrevious();

    Library& m_library;
    SharedGame m_current;
    std::optional<GameId> m_previous;
    Bests m_bests;
    PlayClock m_clock;
};

} // namespace twenty48::app
