#include "ui/learn/lesson_words.h"

#include "ui/board/board_speech.h"
#include "ui/words.h"

namespace twenty48::ui {

QString LessonWords::harm(const Lesson::Answer& answer)
{
    if (!answer.harm)
        return {};
    const QString first = Words::tile(answer.step.after[answer.marks.front()]);
    const QString last = Words::tile(answer.step.after[answer.marks.back()]);
    switch (*answer.harm) {
    case Harm::LosesCorner:
        return tr("%1 is out of the corner, and a new tile has taken its place.").arg(first);
    case Harm::Strays:
        return tr("%1 is still out of its corner, and now a small tile is in the way.").arg(first);
    case Harm::LiftsRow:
        return tr("That lifts %1 off the bottom wall, and a new tile slips in under it.").arg(first);
    case Harm::LeavesGap:
        return tr("The anchor row still has a gap, so it can still slide.");
    case Harm::ForcesUp:
        return tr("With this new tile, Up is the only move left.");
    case Harm::MissesMerge:
        return tr("The two %1 tiles did not merge, and still take up two cells.").arg(first);
    case Harm::OutOfLine:
        return tr("The two %1 tiles are not lined up, so the next move cannot merge them.").arg(first);
    case Harm::Buries:
        return tr("Now %1 lies on top of the %2, which is hard to reach there.").arg(last, first);
    case Harm::EndsGame:
        break;
    }
    return tr("With this new tile nothing can move, and the game is over.");
}

QString LessonWords::marks(const Board& board, const std::vector<Cell>& cells)
{
    QStringList places;
    for (const Cell cell : cells)
        places << BoardSpeech::cell(board, cell);
    //: %1 is one or more whole phrases, such as "2 at row 1, column 3."
    return cells.empty() ? QString() : tr("Marked: %1").arg(places.join(' '));
}

} // namespace twenty48::ui
