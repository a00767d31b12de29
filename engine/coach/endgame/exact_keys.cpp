#include "engine/coach/endgame/exact_keys.h"

namespace twenty48::coach::exact {
namespace {

Cell imageOf(Cell cell, std::size_t image, Size size)
{
    if ((image & 1) != 0)
        cell.col = size.cols - 1 - cell.col;
    if ((image & 2) != 0)
        cell.row = size.rows - 1 - cell.row;
    return (image & 4) != 0 && size.rows == size.cols ? Cell{cell.col, cell.row} : cell;
}

} // namespace

const KeyCoder& KeyCoder::of(Size size)
{
    static const std::array coders{KeyCoder({2, 2}), KeyCoder({2, 3}), KeyCoder({2, 4}), KeyCoder({3, 3})};
    return coders[size.rows == 3 ? 3 : size.cols - 2];
}

KeyCoder::KeyCoder(Size size)
{
    std::array<std::uint32_t, 9> placeValues{1};
    for (std::size_t place = 1; place < placeValues.size(); ++place)
        placeValues[place] = placeValues[place - 1] * keyRadix;

    for (int index = 0; index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        const int shift = m_shifts[index] = 16 * cell.row + 4 * cell.col;
        for (std::size_t image = 0; image < Lanes().size(); ++image) {
            const std::uint32_t placeValue = placeValues[size.indexOf(imageOf(cell, image, size))];
            for (std::uint32_t byte = 0; byte < 256; ++byte)
                m_digits[shift / 8][byte][image] += (byte >> shift % 8 & 15) * placeValue;
        }
    }
}

} // namespace twenty48::coach::exact
