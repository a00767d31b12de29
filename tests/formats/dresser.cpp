#include "tests/formats/dresser.h"

#include "tests/formats/outfits.h"

#include <utility>

namespace twenty48::testing {
namespace {

/// It is dressed by the same `choices` as the first.
QStringList secondBoard(Dressing& dressing, const Outfit& outfit, const Random& choices)
{
    const Score score = dressing.result.score;
    const Random later = std::exchange(dressing.random, choices);
    dressing.scoreShift = 4;
    const QStringList lines = outfit.put(dressing, dressing.result.board.rotated().rotated());
    dressing.random = later;
    dressing.result.score = score;
    dressing.result.needsNote = true;
    return dressing.pick<QStringList>({{"", "", ""}, {"", "after moving left:", ""}, {"What is your move? d"}}) + lines;
}

DressedBoard dress(Dressing dressing)
{
    static const QList<Outfit> outfits = writtenOutfits() + terminalOutfits();
    const Outfit outfit = outfits[dressing.below(outfits.size())];
    dressing.result.outfit = outfit.name;
    dressing.size = dressing.chance(70)
                        ? Size{4, 4}
                        : dressing.pick<Size>({{3, 3}, {3, 3}, {5, 5}, {6, 6}, {8, 8}, {3, 4}, {2, 4}, {4, 5}, {5, 3}});
    dressing.result.board = dressing.makeBoard();
    dressing.fullLength = dressing.result.board.topTile().rank() < 10 ? 3 : 6;

    const Random choices = dressing.random;
    QStringList lines = outfit.put(dressing, dressing.result.board);
    if (dressing.chance(10) && (dressing.isSquare() || dressing.size.rows > 2) && !dressing.slips)
        lines += secondBoard(dressing, outfit, choices);
    dressing.result.text = posted(dressing, lines);
    return dressing.result;
}

} // namespace

DressedBoard dressRandomBoard(Random& random)
{
    return dress({random});
}

DressedBoard dressRandomBoardWithSlip(Random& random)
{
    return dress({.random = random, .slips = true});
}

DressedBoard dressRandomBoardAwkwardly(Random& random)
{
    static const QList<Outfit> outfits = awkwardOutfits();
    Dressing dressing{random};
    const Outfit outfit = outfits[dressing.below(outfits.size())];
    const int side = dressing.pick<int>({3, 4, 4, 4, 5, 6});
    dressing.size = {side, side};
    dressing.result.outfit = outfit.name;
    dressing.result.board = dressing.makeBoard();
    const QStringList lines = outfit.put(dressing, dressing.result.board);
    dressing.result.text = dressing.isWholeText ? lines.join('\n') : posted(dressing, lines);
    return dressing.result;
}

} // namespace twenty48::testing
