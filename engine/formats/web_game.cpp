// The `gameState` value that the original web game keeps in the browser's local storage.

#include "engine/formats/readers.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twenty48::formats {
namespace {

using Json = nlohmann::json;

/// A browser console may escape the inner quotes. Spaces take the backslashes' room, so places stay true.
std::string withPlainQuotes(std::string_view source)
{
    std::string json(source);
    if (!trimmed(source.substr(1)).starts_with('\\'))
        return json;
    bool opening = true;
    for (std::size_t at = json.find("\\\""); at != std::string::npos; at = json.find("\\\"", at)) {
        json[at] = opening ? ' ' : '"';
        json[at + 1] = opening ? '"' : ' ';
        opening = !opening;
    }
    return json;
}

Json parseWebJson(const Text& text, std::string_view source)
{
    const auto limitDepth = [&](int depth, Json::parse_event_t, const Json&) {
        if (depth > maxNesting)
            throw text.nestedTooDeeply(source);
        return true;
    };
    std::size_t faultOffset = 0;
    try {
        return Json::parse(withPlainQuotes(source), limitDepth);
    } catch (const Json::parse_error& error) {
        if (error.byte > source.size())
            throw text.cutShort();
        faultOffset = std::max<std::size_t>(error.byte, 1) - 1;
    } catch (const Json::out_of_range&) {
        faultOffset = 0; // A number too large for a double: the parser does not say where.
    }
    throw text.fault(source.substr(faultOffset), Phrase("Input", "this is not valid JSON"));
}

InputError missingEntry(const std::string& path)
{
    return InputError(Phrase("Input", "the entry \"%1\" is missing or of the wrong kind"), {path});
}

const Json& jsonMember(const Json& object, const char* name, Json::value_t kind, const std::string& path)
{
    const auto found = object.find(name);
    if (found == object.end() || found->type() != kind)
        throw missingEntry(path + name);
    return *found;
}

/// The outer array holds columns.
Board webBoard(const Json& columns)
{
    const auto side = static_cast<int>(columns.size());
    Board board(Size{side, side});
    for (int col = 0; col < side; ++col) {
        const std::string path = "grid.cells[" + std::to_string(col) + "]";
        const Json& column = columns[col];
        if (!column.is_array() || column.size() != columns.size())
            throw missingEntry(path);
        for (int row = 0; row < side; ++row) {
            if (column[row].is_null())
                continue;
            const Json& value = jsonMember(column[row], "value", Json::value_t::number_unsigned,
                                           path + "[" + std::to_string(row) + "].");
            const std::optional<Tile> tile = Tile::fromValue(value.get<std::uint64_t>());
            if (!tile)
                throw notATile(value.dump());
            board[{row, col}] = *tile;
        }
    }
    return board;
}

} // namespace

std::optional<Contents> readWebGame(const Text& text)
{
    const std::size_t start = text.all().find('{');
    if (start == std::string_view::npos || text.all().find("\"grid", start) == std::string_view::npos)
        return std::nullopt;
    std::string_view source = text.all().substr(start);
    source = source.substr(0, source.find_last_not_of(" \t\r\n\"'`;") + 1);

    const Json state = parseWebJson(text, source);
    if (state.contains("grid") && state["grid"].is_array())
        return std::nullopt; // Some other program's list of rows.
    return text.at(source, [&] {
        const Json& grid = jsonMember(state, "grid", Json::value_t::object, "");
        const Board board = webBoard(jsonMember(grid, "cells", Json::value_t::array, "grid."));
        const Json& score = jsonMember(state, "score", Json::value_t::number_unsigned, "");
        if (score.get<std::uint64_t>() > Score::maxPoints)
            throw missingEntry("score");
        const Position position{board, Score(score.get<std::uint64_t>())};
        return Contents{Format::WebGame, Record{importedGame(position, Rules::classic(board.size()), Origin::Foreign)}};
    });
}

} // namespace twenty48::formats
