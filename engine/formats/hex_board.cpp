// Boards with one digit a cell, each an exponent: solvers' hex codes, and 2048verse's links.

#include "engine/formats/readers.h"

#include "engine/formats/values.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <tuple>
#include <utility>

namespace twenty48::formats {
namespace {

/// A link goes on to 131072, the largest tile of a 4x4 game.
constexpr std::string_view linkDigits = "0123456789ABCDEFGH";
constexpr std::string_view hexDigits = linkDigits.substr(0, 16);

constexpr std::array linkSizes{Size(), Size{2, 4}, Size{3, 3}, Size{3, 4}, Size{5, 5}};

/// Trainers write every wall as F. Play brings two such tiles together, but all but never three.
constexpr Tile wallTile = Tile::fromRank(15);
constexpr int fewestWalls = 3;

struct HexCode {
    std::string_view digits;
    bool inLink = false;
    /// Where the text itself tells it.
    std::optional<Size> size = {};
};

std::string_view wordAt(std::string_view text, std::size_t start)
{
    text.remove_prefix(std::min(start, text.size()));
    return {text.begin(), std::ranges::find_if_not(text, isLetterOrDigit)};
}

/// "board.2048verse.com/DIGITS/THEME/DARK/SIZE", "/p/DIGITS", "0xDIGITS", or a line of one word that is nearly a code.
std::optional<HexCode> hexCodeIn(std::string_view line)
{
    constexpr std::string_view viewer = "board.2048verse.com/";
    if (const std::size_t at = line.find(viewer); at != line.npos) {
        std::string_view rest = line.substr(at);
        const std::string_view link = trimmed(takeWord(rest), "/");
        return HexCode{wordAt(link, viewer.size()), true, parseSize(wordAt(link, link.rfind('/') + 1))};
    }
    if (const std::size_t at = line.find("/p/"); at != line.npos)
        return HexCode{wordAt(line, at + 3), true};

    constexpr int fewestDigits = 12;
    const std::size_t prefix = std::min(line.find("0x"), line.find("0X"));
    const std::string_view word = prefix != line.npos ? wordAt(line, prefix + 2) : trimmed(line, "\"'`");
    const auto isHexDigit = [](char digit) { return isOneOf(upperCase(digit), hexDigits); };
    const bool isCode = wordAt(word, 0) == word && std::ranges::count_if(word, isHexDigit) >= fewestDigits;
    return isCode ? std::optional(HexCode{word}) : std::nullopt;
}

Size sizeOfCode(const Text& text, const HexCode& code)
{
    const std::string count = std::to_string(code.digits.size());
    std::array sizes = linkSizes;
    sizes.front() = code.size.value_or(Size());
    for (const Size size : sizes) {
        if (std::cmp_equal(size.cellCount(), code.digits.size()))
            return size;
        if (code.size || !code.inLink) {
            throw text.fault(code.digits, Phrase("Input", "the code of a %1 board has %2 digits, but this one has %3"),
                             {sizeText(size), std::to_string(size.cellCount()), count});
        }
    }
    throw text.fault(code.digits, Phrase("Input", "a position link has 8, 9, 12, 16 or 25 digits, but this one has %1"),
                     {count});
}

/// Makes the walls all differ. They fall along each line from the edge that they lie on, as a player builds them.
void rankWalls(Board& board)
{
    const Size size = board.size();
    // For each wall, its line, its place along that, and its cell; seen from the corner and edge that are nearest.
    std::vector<std::tuple<int, int, Cell>> nearest;
    for (int view = 0; view < 8; ++view) {
        std::vector<std::tuple<int, int, Cell>> walls;
        for (int index = 0; index < size.cellCount(); ++index) {
            const Cell cell = size.cellAt(index);
            const int row = (view & 1) != 0 ? size.rows - 1 - cell.row : cell.row;
            const int col = (view & 2) != 0 ? size.cols - 1 - cell.col : cell.col;
            if (board[cell] == wallTile)
                walls.emplace_back(view < 4 ? row : col, view < 4 ? col : row, cell);
        }
        std::ranges::sort(walls, std::greater());
        nearest = view == 0 ? walls : std::min(nearest, walls);
    }
    for (int rank = wallTile.rank(); const auto& wall : nearest)
        board[std::get<Cell>(wall)] = Tile::fromRank(rank++);
}

std::optional<std::string> digitsOf(const Board& board, std::string_view digits)
{
    std::set<Tile> large;
    std::ranges::copy_if(board.tiles(), std::inserter(large, large.end()), [](Tile tile) { return tile >= wallTile; });
    const bool hasWalls = large.size() >= fewestWalls;
    std::string code;
    for (const Tile tile : board.tiles()) {
        const auto rank = static_cast<std::size_t>((hasWalls ? std::min(tile, wallTile) : tile).rank());
        if (rank >= digits.size())
            return std::nullopt;
        code += static_cast<char>(std::tolower(digits[rank]));
    }
    return code;
}

/// All that gives a code's digits their meaning.
PositionRead positionOfCode(const Text& text, const HexCode& code)
{
    const Size size = sizeOfCode(text, code);
    PositionRead read{{Board(size), {}}};
    for (std::size_t index = 0; index < code.digits.size(); ++index) {
        const std::size_t rank = (code.inLink ? linkDigits : hexDigits).find(upperCase(code.digits[index]));
        if (rank == std::string_view::npos)
            throw text.expected(code.digits.substr(index, 1), code.inLink ? "0-9 a-h" : "0-9 a-f");
        read.position.board.tiles()[index] = Tile::fromRank(static_cast<int>(rank));
    }
    const std::size_t line = text.placeOf(code.digits).line;
    if (Board& board = read.position.board;
        board.topTile() == wallTile && std::ranges::count(board.tiles(), wallTile) >= fewestWalls) {
        rankWalls(board);
        read.notes.push_back({Note::Kind::Walls,
                              Phrase("Note", "Each f was taken for a wall, and given a different value from 32768 up."),
                              {},
                              line});
    }
    if (!code.inLink)
        read.notes.push_back({Note::Kind::CellOrder,
                              Phrase("Note", "The code's first digit was taken for the top left cell."),
                              {},
                              line});
    if (!code.size && size.rows != size.cols)
        read.notes.push_back(
            {Note::Kind::Size, Phrase("Note", "The cells were laid out as %1, row by row."), {sizeText(size)}, line});
    return read;
}

} // namespace

std::optional<PositionRead> readHexBoard(const Text& text)
{
    std::optional<HexCode> found;
    for (std::string_view rest = text.all(); !rest.empty();) {
        const std::optional<HexCode> code = hexCodeIn(takeLine(rest));
        if (code && found && code->digits != found->digits)
            throw text.fault(code->digits, Phrase("Input", "a second board begins here: give one board at a time"));
        found = found ? found : code;
    }
    return found ? std::optional(positionOfCode(text, *found)) : std::nullopt;
}

std::optional<std::string> writeHexBoard(const Board& board)
{
    return board.size() == Size() ? digitsOf(board, hexDigits) : std::nullopt;
}

std::optional<std::string> writeVerseLink(const Board& board)
{
    const std::optional<std::string> digits = digitsOf(board, linkDigits);
    const bool hasLink = digits && std::ranges::count(linkSizes, board.size()) > 0;
    return hasLink ? std::optional("https://2048verse.com/p/" + *digits) : std::nullopt;
}

} // namespace twenty48::formats
