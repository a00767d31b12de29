#include "engine/game.h"

#include "engine/input_error.h"
#include "engine/move.h"

#include <algorithm>
#include <utility>

namespace twenty48 {

void applyTurn(Position& position, const Turn& turn, Scoring scoring, Transitions* transitions)
{
    const Slid slid = slide(position.board, turn.direction, scoring, transitions);
    position = {slid.board, position.score + slid.gained};
    for (int index = 0, count = turn.spawns.count(); index < count; ++index) {
        const Spawn spawn = turn.spawns[index];
        position.board[spawn.at] = spawn.tile;
        if (transitions)
            transitions->emplace_back(spawn);
    }
}

Game::Game(const Setup& setup) : m_setup(setup), m_checkpoints{setup.start}, m_position(setup.start)
{
    setup.rules.validate();
    if (board().size() != rules().size)
        throw InputError(Phrase("Input", "the board is not the size that the rules give"));
    if (board().topTile().isEmpty())
        throw InputError(Phrase("Input", "the board is empty: it needs at least one tile"));
    m_facts.unaidedScore = m_facts.peakScore = score();
    m_facts.peakTile = board().topTile();
}

Game Game::restore(const Setup& setup, std::vector<Turn> turns, std::vector<Position> checkpoints, std::size_t cursor,
                   const Facts& facts)
{
    Game game(setup);
    const auto fits = [&](const Position& position) { return position.board.size() == setup.rules.size; };
    if (cursor > turns.size() || checkpoints.size() != turns.size() / checkpointInterval + 1 ||
        !std::ranges::all_of(checkpoints, fits))
        throw InputError(Phrase("Input", "some of the game's moves are missing"));
    game.m_turns = std::move(turns);
    game.m_checkpoints = std::move(checkpoints);
    game.m_facts = facts;
    game.seek(cursor);
    return game;
}

bool Game::isOver() const
{
    return isOutOfTime() || isStuck(board());
}

void Game::addTime(Duration time)
{
    m_facts.timePlayed += std::min(time, timeLeft().value_or(time));
}

std::optional<Step> Game::play(Direction direction)
{
    if (canRedo() && m_turns[m_cursor].direction == direction)
        return redo();
    const Slid slid = slide(board(), direction);
    if (!slid.moved || isOutOfTime())
        return std::nullopt;
    const Turn turn{direction, dealSpawns(slid.board, rules(), m_setup.seed, m_cursor + 1), m_facts.timePlayed};
    Step step = stepOf(board(), turn, rules().scoring);
    push(turn, step.after, step.gained);
    return step;
}

void Game::append(const Turn& turn)
{
    const auto refuse = [&](Phrase cause, const std::string& detail = {}) {
        throw InputError(cause, {std::to_string(m_cursor + 1), detail});
    };
    Slid slid = slide(board(), turn.direction, rules().scoring);
    if (!slid.moved)
        refuse(Phrase("Input", "move %1 is blocked: it moves no tile"));
    if (const auto limit = rules().timeLimit; limit && turn.time >= *limit)
        refuse(Phrase("Input", "move %1 comes after the time limit"));
    const int due = std::min(rules().spawnCount, slid.board.emptyCount());
    if (turn.spawns.count() != due)
        refuse(Phrase("Input", "move %1 has the wrong number of new tiles: the rules give %2"), std::to_string(due));
    for (int index = 0; index < due; ++index) {
        const Spawn spawn = turn.spawns[index];
        if (!rules().size.contains(spawn.at) || !slid.board[spawn.at].isEmpty())
            refuse(Phrase("Input", "move %1 puts its new tile on a cell that is not free"));
        if (rules().foursPercent == (spawn.tile == tileFour ? 0 : 100))
            refuse(Phrase("Input", "move %1 adds a %2, which these rules never deal"),
                   std::to_string(spawn.tile.value()));
        slid.board[spawn.at] = spawn.tile;
    }
    m_facts.timePlayed = std::max(m_facts.timePlayed, turn.time);
    push(turn, slid.board, slid.gained);
}

std::optional<Step> Game::undo()
{
    if (!canUndo())
        return std::nullopt;
    ++m_facts.undos;
    seek(m_cursor - 1);
    return stepOf(board(), m_turns[m_cursor], rules().scoring);
}

std::optional<Step> Game::redo()
{
    if (!canRedo())
        return std::nullopt;
    Step step = stepOf(board(), m_turns[m_cursor], rules().scoring);
    advance(step.after, step.gained);
    return step;
}

void Game::seek(std::size_t moves)
{
    m_cursor = std::min(moves, m_turns.size());
    m_position = positionAt(m_cursor);
}

Position Game::positionAt(std::size_t moves) const
{
    moves = std::min(moves, m_turns.size());
    Position position = m_checkpoints[moves / checkpointInterval];
    for (std::size_t index = moves - moves % checkpointInterval; index < moves; ++index)
        applyTurn(position, m_turns[index], rules().scoring);
    return position;
}

Step Game::stepAt(std::size_t index) const
{
    return stepOf(positionAt(index).board, m_turns.at(index), rules().scoring);
}

Game Game::branchAt(std::size_t moves, Seed seed) const
{
    Game branch = *this;
    branch.m_setup.origin = Origin::Branch;
    branch.m_setup.seed = seed;
    branch.m_setup.day.reset();
    branch.m_setup.strict = false;
    branch.m_setup.rules.timeLimit.reset();
    branch.seek(moves);
    branch.dropUndoneTurns();
    branch.m_facts = {};
    branch.m_facts.timePlayed = branch.m_turns.empty() ? Duration() : branch.m_turns.back().time;
    branch.m_facts.unaidedScore = branch.m_facts.peakScore = branch.score();
    branch.m_facts.peakTile = branch.board().topTile();
    return branch;
}

Step stepOf(const Board& before, const Turn& turn, Scoring scoring)
{
    Position position{before, {}};
    Transitions transitions;
    applyTurn(position, turn, scoring, &transitions);
    return {turn.direction, before, position.board, position.score, std::move(transitions)};
}

void Game::dropUndoneTurns()
{
    m_turns.resize(m_cursor);
    m_checkpoints.resize(m_cursor / checkpointInterval + 1);
}

void Game::push(const Turn& turn, const Board& after, Score gained)
{
    dropUndoneTurns();
    m_turns.push_back(turn);
    advance(after, gained);
    if (m_cursor % checkpointInterval == 0)
        m_checkpoints.push_back(m_position);
}

void Game::advance(const Board& after, Score gained)
{
    m_position = {after, score() + gained};
    ++m_cursor;
    m_facts.peakScore = std::max(m_facts.peakScore, score());
    m_facts.peakTile = std::max(m_facts.peakTile, after.topTile());
    if (!m_facts.assisted())
        m_facts.unaidedScore = m_facts.peakScore;
}

} // namespace twenty48
