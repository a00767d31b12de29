#pragma once

#include "engine/coach/coach.h"
#include "engine/variations.h"
#include "ui/board/board_view.h"

#include <deque>

namespace twenty48::ui {

enum class NewTile : std::uint8_t {
    /// A move that some line has made before brings the same tile again.
    Random,
    Best,
    Worst,
    Placed,
    /// Random, whatever any line has had.
    Unseen,
};

/// Owns a tree of variations and the player's place in it, and shows each move and step on a view. Its random tiles
/// come from a seed of its own, never the game's.
class Explorer : public QObject {
    Q_OBJECT

public:
    /// The reason why a move is forbidden, or nothing.
    using MoveRule = std::function<QString(const Board&, Direction)>;

    explicit Explorer(BoardView& view);

    const Variations& lines() const { return m_lines; }
    const Rules& rules() const { return m_lines.game().rules(); }
    Spot spot() const { return m_spot; }
    /// At the spot, so before any move that still waits for its tiles.
    const Position& position() const { return m_position; }

    void start(Variations lines, Spot spot);
    /// Of the same game.
    void replaceLines(Variations lines, Spot spot);
    void setNewTile(NewTile source);
    void setMoveRule(MoveRule rule) { m_rule = std::move(rule); }

    /// The tiles slide at once. Moves that come while a new tile is being chosen are played after it.
    void play(Direction direction);
    /// The answer to the latest `tilesWanted`; nothing leaves them to chance.
    void addTiles(const std::optional<Spawns>& spawns);

    /// While the player is to place a new tile, the cell that the keyboard is on.
    std::optional<Cell> cursor() const { return m_open ? m_open->cursor : std::nullopt; }
    bool awaitsTiles() const { return m_open.has_value(); }
    /// Only while there is a cursor. A tile that the rules never deal stands for the other.
    void place(Spawn spawn);
    /// The same; false if the key is none of its own.
    bool takePlacingKey(int key, Tile picked);

    /// Takes back a move that waits for its tiles, or else the last one.
    void stepBack();
    void stepForward();
    void goTo(Spot spot);
    /// The one that the spot is on, unless that is the game.
    void deleteLine();

signals:
    /// Before the `positionChanged` of a new game or position.
    void started();
    void positionChanged();
    void linesChanged();
    /// A move has begun to wait for its tiles, or the cursor has moved.
    void waitChanged();
    /// Played, not stepped through. Before `positionChanged`.
    void moved(const twenty48::Board& before, const twenty48::Turn& turn);
    void tilesWanted(const twenty48::Board& slid, twenty48::coach::Extreme extreme);
    /// A move was refused, since the lines are at their limit.
    void filled();
    /// By the move rule.
    void refused(const QString& reason);
    void spoke(const QString& text);

private:
    /// A move that has slid, and waits for its tiles.
    struct OpenMove {
        Turn turn;
        Board board;
        std::optional<Cell> cursor;
    };

    void complete(const Turn& turn);
    void arriveAt(Spot spot, const Position& position);
    Spawns randomTiles(const Board& slid);

    BoardView& m_view;
    Variations m_lines;
    Spot m_spot;
    Position m_position;
    NewTile m_newTile = NewTile::Random;
    MoveRule m_rule;
    Random m_random{randomSeed()};
    std::optional<OpenMove> m_open;
    std::deque<Direction> m_queued;
};

} // namespace twenty48::ui
