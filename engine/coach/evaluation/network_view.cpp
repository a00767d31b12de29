#include "engine/coach/evaluation/network_view.h"

#include "engine/coach/evaluation/downgrade.h"
#include "engine/coach/evaluation/tuples.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

std::optional<NetworkKind> networkFor(Size size)
{
    if (size == FourByFour::size)
        return NetworkKind::FourByFour;
    if (size == ThreeByThree::size)
        return NetworkKind::ThreeByThree;
    if (size == ThreeByFour::size || size == Size{4, 3})
        return NetworkKind::ThreeByFour;
    return std::nullopt;
}

} // namespace

bool NetworkView::isCompetent() const
{
    const int from256 = std::popcount(board.ranksPresent() >> 8);
    if (kind == NetworkKind::FourByFour)
        return from256 <= 6;
    return kind == NetworkKind::ThreeByFour && from256 <= 4;
}

std::optional<NetworkView> networkViewOf(const Board& board)
{
    const std::optional<NetworkKind> kind = networkFor(board.size());
    const bool tall = board.size().rows > board.size().cols;
    // The lower the more familiar, but a board of many different tiles cannot go all the way.
    for (int ceiling = OpenEnded::endRank - 1; kind && ceiling <= Bitboard::maxRank; ++ceiling) {
        if (const std::optional<Bitboard> familiar = downgraded(board, Tile::fromRank(ceiling)))
            return NetworkView{*kind, tall ? familiar->transposed() : *familiar, tall};
    }
    return std::nullopt;
}

std::optional<NetworkView> summitViewOf(const Board& board)
{
    const Tile top = Tile::fromRank(Summit::endRank - 1);
    if (board.size() != Summit::size || board.topTile() < top)
        return std::nullopt;
    const std::optional<Bitboard> familiar = downgraded(board, top);
    if (!familiar || !Summit::covers(*familiar))
        return std::nullopt;
    return NetworkView{NetworkKind::Summit, *familiar};
}

} // namespace twenty48::coach
