#pragma once

#include "app/play/play_clock.h"
#include "app/storage/game_store.h"

#include <QTimer>

namespace twenty48::app {

/// A strict game or a sprint gets no help until it is over.
inline bool barsHelp(const Game& game)
{
    return !game.setup().allowsHelp() && !game.isOver();
}

/// Help is an undo, a hint, autoplay or values shown in that game, or a seed that the player has met before.
/// This tells whether it would cost a game its standing as unaided.
inline bool hasStandingToLose(const StoredGame& stored)
{
    return stored.ranked && !stored.game.isOver() && !stored.game.facts().assisted();
}

/// The only writer of games: the one on the board, and every change to any. A change is committed
/// before it is signalled, so nothing that was shown can be lost.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Mover : std::uint8_t { Player, Coach };
    /// Whose a game from outside is. Only the player's own count toward a best.
    enum class Owner : std::uint8_t { Anyone, Player };

    /// Leaving at least this many undone moves behind keeps them in the history as a game of their own.
    static constexpr std::size_t longLine = 20;

    /// Resumes the last game, or deals a classic one.
    explicit Session(GameStore& games);
    ~Session() override;

    const StoredGame& current() const { return *m_current; }
    GameSnapshot snapshot() const { return std::make_shared<const StoredGame>(*m_current); }
    const Game& game() const { return m_current->game; }
    const Bests& bests() const { return m_bests; }
    Duration timePlayed() const;
    bool isClockRunning() const;
    /// Since this game's first move. The times of its milestones then no longer count.
    bool hasClockPaused() const;
    /// A sprint is under way, and its clock stands still.
    bool isPaused() const { return !isClockRunning() && m_current->summary().isAgainstClock(); }
    /// The last game that was played before this one.
    std::optional<GameId> previous() const { return m_previous; }

    /// In a paused game this only goes on, since the player could not see the board.
    void play(Direction direction, Mover mover = Mover::Player);
    /// A finished result is final, so from its end this goes on in a practice game.
    void undo();
    void redo();
    void noteHint();
    /// The analysis board shows the values of `stored`, which can be any game. That may count as a hint in it.
    void noteAnalysis(const StoredGame& stored);
    /// Stops the clock until the next move.
    void noteAway();
    /// Ends a pause.
    void goOn();

    /// The same rules and strictness, with new tiles.
    void newGame();
    /// A daily game that was begun before goes on from where it was left.
    void start(const Setup& setup);
    /// The game in progress under these rules, or else a new one.
    void continueOrStart(const Rules& rules, bool strict);
    /// A practice game from the position after `moves` turns of `original`.
    void branch(const Game& original, std::size_t moves);
    void resume(GameId id);
    /// Puts a game from outside on the board. One that is here already is not added twice.
    void open(Record record, Owner owner);
    void addScores(std::span<const formats::ForeignScore> scores);

    void setBookmarks(GameId id, const std::set<std::size_t>& bookmarks);
    /// Deleting the game on the board deals a new one.
    void remove(GameId id);
    /// Brings back the game deleted last.
    void undelete();
    /// How many `undelete` can bring back: all that were deleted since the launch.
    std::size_t deletedCount() const { return m_deleted.size(); }

signals:
    void stepped(const twenty48::Step& step, twenty48::app::Session::Mover mover);
    /// `step` is as it was first played.
    void undone(const twenty48::Step& step);
    /// Never once the game is over.
    void blocked(twenty48::Direction direction);
    /// Once in a game, after the step that first builds the goal tile.
    void won();
    /// At each second of a time limit. The last has none left.
    void ticked(std::chrono::seconds left);
    void gameSwitched();
    /// Follows each of the others but `blocked`, and any other change to what the getters return.
    void changed();
    /// These two come last: a new game is assisted from the start, or an undo has left a finished game for practice.
    void seedRepeated();
    void resultStood();

private:
    void keepUndoneLine();
    void noteMilestone(Tile peakBefore);
    void collectTime();
    void runClock();
    void tick();
    void commitMove();
    void commit();
    void choose();
    void switchTo(std::unique_ptr<StoredGame> stored);
    /// Changes any game and saves it. False if it cannot be read.
    bool amend(GameId id, const std::function<void(StoredGame&)>& change);
    void reload();
    void refreshBests();

    GameStore& m_games;
    std::shared_ptr<StoredGame> m_current;
    /// False while the game on the board is merely what the launch found, and gives way to whatever the store turns out
    /// to hold.
    bool m_isChosen = false;
    std::optional<GameId> m_previous;
    std::vector<GameId> m_deleted;
    Bests m_bests;
    bool m_isCoachs = false;
    PlayClock m_clock;
    QTimer m_nextTick;
};

} // namespace twenty48::app
