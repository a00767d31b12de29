#pragma once

#include "engine/tile.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace twenty48 {

/// Counted from 0 at the top left.
struct Cell {
    int row = 0;
    int col = 0;

    constexpr auto operator<=>(const Cell&) const = default;
};

struct Size {
    static constexpr int minSide = 2;
    static constexpr int maxSide = 8;
    static constexpr int maxCells = maxSide * maxSide;

    int rows = 4;
    int cols = 4;

    constexpr int cellCount() const { return rows * cols; }
    constexpr bool isValid() const { return rows >= minSide && rows <= maxSide && cols >= minSide && cols <= maxSide; }
    constexpr bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    }
    /// Cells are numbered row by row.
    constexpr int indexOf(Cell cell) const { return cell.row * cols + cell.col; }
    constexpr Cell cellAt(int index) const { return {index / cols, index % cols}; }

    constexpr auto operator<=>(const Size&) const = default;
};

/// A grid of tiles, and a plain value.
class Board {
public:
    /// An empty 4x4 board.
    Board() = default;
    /// Throws `InputError` unless each side is 2 to 8.
    explicit Board(Size size);

    Size size() const { return m_size; }
    Tile operator[](Cell cell) const { return m_tiles[m_size.indexOf(cell)]; }
    Tile& operator[](Cell cell) { return m_tiles[m_size.indexOf(cell)]; }

    /// Every cell, row by row.
    std::span<const Tile> tiles() const { return std::span(m_tiles).first(m_size.cellCount()); }
    std::span<Tile> tiles() { return std::span(m_tiles).first(m_size.cellCount()); }

    int emptyCount() const;
    Tile topTile() const;

    bool operator==(const Board&) const = default;

private:
    Size m_size;
    std::array<Tile, Size::maxCells> m_tiles{};
};

/// Face values on one line, such as "2 0/0 4".
std::string toText(const Board& board);

} // namespace twenty48
