#include "ui/analysis/explorer.h"

#include "engine/move.h"
#include "ui/analysis/board_editor.h"
#include "ui/board/accessible_board.h"
#include "ui/board/board_demo.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

Cell firstEmptyCell(const Board& board)
{
    return board.size().cellAt(static_cast<int>(std::ranges::find(board.tiles(), Tile()) - board.tiles().begin()));
}

} // namespace

Explorer::Explorer(BoardView& view)
    : m_view(view), m_lines(std::make_shared<Game>(Setup::dealt({}, randomSeed()))), m_position(m_lines.positionAt({}))
{
}

void Explorer::start(Variations lines, Spot spot)
{
    m_lines = std::move(lines);
    arriveAt(spot, m_lines.positionAt(spot));
    emit started();
    goTo(m_spot);
}

void Explorer::replaceLines(Variations lines, Spot spot)
{
    m_lines = std::move(lines);
    m_spot = spot;
    emit linesChanged();
    goTo(spot);
}

void Explorer::setNewTile(NewTile source)
{
    m_newTile = source;
    if (!m_open)
        return;
    const Direction direction = m_open->turn.direction;
    goTo(m_spot);
    if (source != NewTile::Unseen)
        play(direction);
}

void Explorer::play(Direction direction)
{
    if (m_open) {
        if (!cursor())
            m_queued.push_back(direction);
        return;
    }
    const Slid slid = slide(m_position.board, direction);
    const QString refusal = !slid.moved ? tr("Blocked.") : m_rule ? m_rule(m_position.board, direction) : QString();
    if (!refusal.isEmpty()) {
        m_view.showBlocked(direction);
        if (slid.moved)
            emit refused(refusal);
        else
            emit spoke(refusal);
        return;
    }
    if (m_newTile == NewTile::Random || m_newTile == NewTile::Unseen) {
        const std::optional<Spot> known =
            m_newTile == NewTile::Random ? m_lines.follow(m_spot, direction) : std::nullopt;
        complete(known ? m_lines.turnFrom({known->line, m_spot.moves}).value()
                       : Turn{direction, randomTiles(slid.board)});
        return;
    }
    const bool byHand = m_newTile == NewTile::Placed;
    m_open = {{direction, {}}, slid.board, byHand ? std::optional(firstEmptyCell(slid.board)) : std::nullopt};
    m_view.showStep(slideAlone(m_position.board, direction));
    emit waitChanged();
    if (byHand)
        emit spoke(tr("Place the new tile.") + ' ' + BoardSpeech::cell(slid.board, *cursor()));
    else
        emit tilesWanted(slid.board, m_newTile == NewTile::Best ? coach::Extreme::Best : coach::Extreme::Worst);
}

void Explorer::addTiles(const std::optional<Spawns>& spawns)
{
    if (!m_open || cursor())
        return;
    const std::deque<Direction> queued = std::exchange(m_queued, {});
    complete({m_open->turn.direction, spawns ? *spawns : randomTiles(m_open->board)});
    for (const Direction direction : queued)
        play(direction);
}

void Explorer::place(Spawn spawn)
{
    if (!m_open->board[spawn.at].isEmpty()) {
        emit spoke(BoardSpeech::cell(m_open->board, spawn.at));
        return;
    }
    if (!coach::canBeDealt(spawn.tile, rules()))
        spawn.tile = spawn.tile == tileTwo ? tileFour : tileTwo;
    const Board before = m_open->board;
    m_open->board[spawn.at] = spawn.tile;
    m_open->turn.spawns.add(spawn);
    m_view.showStep({m_open->turn.direction, before, m_open->board, {}, {spawn}});
    if (m_open->turn.spawns.count() == rules().spawnCount || m_open->board.emptyCount() == 0) {
        complete(Turn(m_open->turn));
        return;
    }
    m_open->cursor = firstEmptyCell(m_open->board);
    emit waitChanged();
    emit spoke(BoardSpeech::cell(m_open->board, *cursor()));
}

bool Explorer::takePlacingKey(int key, Tile picked)
{
    if (const std::optional<Cell> cell = cursorAfter(key, *cursor(), rules().size)) {
        m_open->cursor = cell;
        emit waitChanged();
        emit spoke(BoardSpeech::cell(m_open->board, *cell));
    } else if (key == Qt::Key_2 || key == Qt::Key_4) {
        place({*cursor(), key == Qt::Key_2 ? tileTwo : tileFour});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        place({*cursor(), picked});
    } else if (key == Qt::Key_Escape) {
        stepBack();
    } else {
        return false;
    }
    return true;
}

void Explorer::complete(const Turn& turn)
{
    const std::optional<Spot> next = m_lines.play(m_spot, turn);
    if (!next) {
        emit filled();
        goTo(m_spot);
        return;
    }
    const Step step = stepOf(m_position.board, turn, rules().scoring);
    if (!cursor())
        m_view.showStep(step);
    if (next->line != 0 && next == m_lines.endOf(next->line))
        emit linesChanged();
    arriveAt(*next, {step.after, m_position.score + step.gained});
    emit spoke(BoardSpeech::step(step, m_position.score));
    emit moved(step.before, turn);
    emit positionChanged();
}

void Explorer::stepBack()
{
    const std::optional<Spot> previous = m_open ? m_spot : m_lines.before(m_spot);
    if (!previous)
        return;
    const Turn turn = m_open ? m_open->turn : m_lines.turnFrom(*previous).value();
    arriveAt(*previous, m_lines.positionAt(*previous));
    m_view.showUndo(stepOf(m_position.board, turn, rules().scoring));
    emit spoke(tr("Before move %1.").arg(Words::number(m_spot.moves + 1)));
    emit positionChanged();
}

void Explorer::stepForward()
{
    const std::optional<Spot> next = m_lines.after(m_spot);
    if (!next)
        return;
    const Step step = stepOf(m_position.board, m_lines.turnFrom({next->line, m_spot.moves}).value(), rules().scoring);
    m_view.showStep(step);
    arriveAt(*next, {step.after, m_position.score + step.gained});
    emit spoke(Words::direction(step.direction) + ". " + BoardSpeech::step(step, m_position.score));
    emit positionChanged();
}

void Explorer::goTo(Spot spot)
{
    arriveAt(spot, m_lines.positionAt(spot));
    m_view.showBoard(m_position.board, rules().goal);
    emit positionChanged();
}

void Explorer::deleteLine()
{
    if (m_spot.line == 0)
        return;
    m_spot = m_lines.remove(m_spot.line);
    emit linesChanged();
    goTo(m_spot);
}

void Explorer::arriveAt(Spot spot, const Position& position)
{
    m_spot = spot;
    m_position = position;
    m_open.reset();
    m_queued.clear();
}

Spawns Explorer::randomTiles(const Board& slid)
{
    return dealSpawns(slid, rules(), Seed{m_random.next()}, 1);
}

} // namespace twenty48::ui
