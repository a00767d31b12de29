#include "engine/variations.h"

#include "engine/input_error.h"

#include <utility>

namespace twenty48 {
namespace {

bool areLegalFrom(const Board& board, const Rules& rules, std::span<const Turn> turns)
{
    try {
        Game trial(Setup::typed(board, rules, {}));
        for (const Turn& turn : turns)
            trial.append(turn);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

Variations::Variations(std::shared_ptr<const Game> game) : m_game(std::move(game)) {}

std::span<const Turn> Variations::turnsOf(std::size_t line) const
{
    return line == 0 ? m_game->turns() : m_lines[line].turns;
}

Position Variations::positionAt(Spot spot) const
{
    if (spot.line == 0)
        return m_game->positionAt(spot.moves);
    const Spot start = startOf(spot.line);
    Position position = positionAt(origin(start));
    for (const Turn& turn : turnsOf(spot.line).first(spot.moves - start.moves))
        applyTurn(position, turn, m_game->rules().scoring);
    return position;
}

std::optional<Turn> Variations::turnFrom(Spot spot) const
{
    if (spot == endOf(spot.line))
        return std::nullopt;
    return turnsOf(spot.line)[spot.moves - m_lines[spot.line].from];
}

Spot Variations::origin(Spot spot) const
{
    while (spot.line != 0 && spot == startOf(spot.line))
        spot.line = parentOf(spot.line, depthOf(spot.line));
    return spot;
}

std::optional<Spot> Variations::before(Spot spot) const
{
    return spot.moves == 0 ? std::nullopt : std::optional(Spot{origin(spot).line, spot.moves - 1});
}

std::optional<Spot> Variations::after(Spot spot) const
{
    for (const Spot way : waysOnFrom(spot)) {
        if (turnFrom(way))
            return Spot{way.line, way.moves + 1};
    }
    return std::nullopt;
}

Spot Variations::nearestOn(std::size_t line, Spot spot) const
{
    while (spot.line > line)
        spot = origin(startOf(spot.line));
    return spot.line == line ? spot : Spot{line, startOf(line).moves + 1};
}

std::optional<Spot> Variations::follow(Spot spot, Direction direction) const
{
    for (const Spot way : waysOnFrom(spot)) {
        if (const std::optional<Turn> turn = turnFrom(way); turn && turn->direction == direction)
            return Spot{way.line, way.moves + 1};
    }
    return std::nullopt;
}

std::optional<Spot> Variations::play(Spot spot, const Turn& turn)
{
    for (const Spot way : waysOnFrom(spot)) {
        const std::optional<Turn> known = turnFrom(way);
        if (known && known->direction == turn.direction && known->spawns == turn.spawns)
            return Spot{way.line, way.moves + 1};
    }
    if (turnCount() == maxTurns)
        return std::nullopt;
    if (spot.line != 0 && spot == endOf(spot.line)) {
        m_lines[spot.line].turns.push_back(turn);
        return endOf(spot.line);
    }
    if (lineCount() > maxLines)
        return std::nullopt;

    const std::size_t parent = origin(spot).line;
    const std::size_t last = pastBranchesOf(parent);
    std::size_t place = parent + 1;
    while (place < last && m_lines[place].from <= spot.moves)
        place = pastBranchesOf(place);
    m_lines.insert(m_lines.begin() + static_cast<std::ptrdiff_t>(place), {depthOf(parent) + 1, spot.moves, {turn}});
    return endOf(place);
}

Spot Variations::remove(std::size_t line)
{
    const Spot start = origin(startOf(line));
    m_lines.erase(m_lines.begin() + static_cast<std::ptrdiff_t>(line),
                  m_lines.begin() + static_cast<std::ptrdiff_t>(pastBranchesOf(line)));
    return start;
}

bool Variations::restore(Line line, std::string_view start)
{
    if (line.depth == 0 || line.depth > m_lines.back().depth + 1 || line.turns.empty() || lineCount() > maxLines ||
        line.turns.size() > maxTurns - turnCount())
        return false;
    const std::size_t parent = parentOf(lineCount(), line.depth);
    if ((parent != 0 && line.from <= startOf(parent).moves) || line.from > endOf(parent).moves)
        return false;
    const Board board = positionAt({parent, line.from}).board;
    if (toText(board) != start || !areLegalFrom(board, m_game->rules(), line.turns))
        return false;
    m_lines.push_back(std::move(line));
    return true;
}

std::size_t Variations::parentOf(std::size_t line, std::size_t depth) const
{
    std::size_t parent = line - 1;
    while (depthOf(parent) >= depth)
        --parent;
    return parent;
}

std::size_t Variations::pastBranchesOf(std::size_t line) const
{
    std::size_t past = line + 1;
    while (past < lineCount() && depthOf(past) > depthOf(line))
        ++past;
    return past;
}

std::vector<Spot> Variations::waysOnFrom(Spot spot) const
{
    const Spot through = origin(spot);
    std::vector<Spot> ways{spot, through};
    const std::size_t last = pastBranchesOf(through.line);
    for (std::size_t branch = through.line + 1; branch < last; branch = pastBranchesOf(branch)) {
        if (m_lines[branch].from == spot.moves)
            ways.push_back(startOf(branch));
    }
    return ways;
}

std::size_t Variations::turnCount() const
{
    std::size_t count = 0;
    for (const Line& line : m_lines)
        count += line.turns.size();
    return count;
}

} // namespace twenty48
