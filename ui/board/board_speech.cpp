#include "ui/board/board_speech.h"

#include "ui/words.h"

namespace twenty48::ui {

QString BoardSpeech::tile(Tile value)
{
    return value.isEmpty() ? tr("empty") : Words::tile(value);
}

QString BoardSpeech::cell(const Board& board, Cell at)
{
    return tr("%1 at row %2, column %3.").arg(tile(board[at])).arg(at.row + 1).arg(at.col + 1);
}

QString BoardSpeech::row(const Board& board, int index)
{
    QStringList tiles;
    for (int col = 0; col < board.size().cols; ++col)
        tiles << tile(board[{index, col}]);
    return tr("Row %1: %2.").arg(index + 1).arg(tiles.join(", "));
}

QString BoardSpeech::wholeBoard(const Board& board)
{
    QStringList rows;
    for (int index = 0; index < board.size().rows; ++index)
        rows << row(board, index);
    return rows.join(' ');
}

QString BoardSpeech::step(const Step& played, Score total)
{
    QStringList merged;
    QStringList sentences;
    for (const Transition& transition : played.transitions) {
        if (const auto* merge = std::get_if<Merge>(&transition))
            merged << tile(merge->tile);
        else if (const auto* spawn = std::get_if<Spawn>(&transition))
            //: %1 is a whole phrase, such as "2 at row 1, column 3."
            sentences << tr("New %1").arg(cell(played.after, spawn->at));
    }
    if (!merged.isEmpty()) {
        sentences.prepend(tr("Merged %1.").arg(merged.join(", ")));
        sentences << tr("Score %1.").arg(Words::points(total));
    }
    return sentences.join(' ');
}

} // namespace twenty48::ui
