#include "ui/play/play_layout.h"

#include "ui/board/board_marks.h"
#include "ui/play/play_header.h"
#include "ui/play/result_card.h"

namespace twenty48::ui {
namespace {

constexpr int rowGap = 7;

/// Past a point, a larger window gives more of its room to the board than to the controls.
qreal scaleFor(QSize page, QSizeF natural)
{
    constexpr qreal fullGrowthUntil = 1.3;
    const qreal fit = std::min(page.width() / natural.width(), page.height() / natural.height());
    return std::clamp(fit <= fullGrowthUntil ? fit : fullGrowthUntil + (fit - fullGrowthUntil) * 0.55, 0.68, 2.4);
}

/// The lengths that both arrangements are made of.
struct Measures {
    Measures(const PlayLayout::Needs& needs, QSizeF natural)
        : scale(scaleFor(needs.page, natural)),
          font(qRound(needs.em * 1.08 * (scale < 1 ? std::max(scale, 0.85) : 1 + (scale - 1) * 0.8))),
          button(qRound(font * 2.75)),
          margin(std::max(BoardMarks::overhang, (*this)(24))),
          line(std::max(font * 5 / 2 + 4, (*this)(needs.rival ? 76 : 50))),
          card(ResultCard::heightFor(scale, button))
    {
    }

    int operator()(int length) const { return qRound(length * scale); }

    qreal scale;
    int font;
    int button;
    int margin;
    int line;
    int card;
};

QRect between(const QRect& column, int top, int bottom)
{
    return {column.x(), top, column.width(), bottom - top};
}

int under(const QRect& rect)
{
    return rect.y() + rect.height();
}

PlayLayout stackedLayout(const PlayLayout::Needs& needs)
{
    const Measures scaled(needs, {548, 720});
    PlayLayout layout;
    layout.scale = scaled.scale;
    layout.buttonFontPixels = scaled.font;

    const int header = scaled(PlayHeader::naturalHeight);
    const bool withSplits = needs.splits && (!needs.result || needs.page.height() >= 560);
    const int splits = withSplits ? PlayLayout::splitHeight(scaled.scale) : 0;
    const int above = header + (withSplits ? splits + BoardMarks::overhang : 0);
    const int directions = needs.directionButtons ? scaled.button + rowGap : 0;
    const int underBoard = needs.result ? scaled(18) : BoardMarks::overhang + scaled.line + 2;
    const int below = underBoard + (needs.result ? scaled.card + scaled(10) : directions + scaled.button + scaled(22));

    const int width = needs.page.width();
    const QRect room(scaled.margin, above, width - 2 * scaled.margin, needs.page.height() - above - below);
    layout.board = BoardLayout::fit(needs.board, room, needs.pixelRatio);
    const QRect board = layout.board.rect.toRect();
    const int least = needs.rival ? 430 : 460;
    const int columnWidth = std::max(board.width(), std::min(room.width(), scaled(needs.result ? 500 : least)));
    const QRect column((width - columnWidth) / 2, 0, columnWidth, 0);
    layout.header = between(column, board.top() - above, board.top() - above + header);
    if (withSplits)
        layout.splits = between(column, under(layout.header), under(layout.header) + splits);

    const int next = under(board) + underBoard;
    layout.card = between(column, 0, scaled.card).translated(0, needs.result ? next : needs.page.height());
    if (!needs.result) {
        layout.line = between(column, next - scaled.line - 2, next - 2);
        if (directions > 0)
            layout.directionButtons = between(column, next, next + scaled.button);
        layout.bar = between(column, next + directions, next + directions + scaled.button);
    }
    return layout;
}

PlayLayout wideLayout(const PlayLayout::Needs& needs)
{
    const Measures scaled(needs, {1040, 720});
    PlayLayout layout;
    layout.wide = true;
    layout.scale = scaled.scale;
    layout.buttonFontPixels = scaled.font;

    const QRect page = QRect({}, needs.page) - QMargins(1, 1, 1, 1) * scaled.margin;
    const int gutter = std::max(BoardMarks::overhang + 4, scaled(36));
    const int panelWidth = std::max(scaled(400), scaled.font * 22);
    const QRect room = page.adjusted(0, 0, -gutter - panelWidth, 0);
    layout.board = BoardLayout::fit(needs.board, room, needs.pixelRatio);
    const QRect board = layout.board.rect.toRect();
    const int panelHeight = std::max(board.height(), std::min(page.height(), scaled(620)));
    const QRect panel(board.right() + 1 + gutter, page.y() + (page.height() - panelHeight) / 2, panelWidth,
                      panelHeight);

    layout.header = between(panel, panel.top(), panel.top() + scaled(PlayHeader::naturalColumnHeight));
    layout.card = between(panel, under(panel) - scaled.card, under(panel));
    int floor = layout.card.top();
    if (!needs.result) {
        layout.card.moveLeft(needs.page.width());
        layout.bar = between(panel, under(panel) - scaled.button, under(panel));
        floor = layout.bar.top() - rowGap;
        if (needs.directionButtons) {
            layout.directionButtons = between(panel, floor - scaled.button, floor);
            floor -= scaled.button + rowGap;
        }
        layout.line = between(panel, floor - scaled.line * 3 / 2, floor);
        floor = layout.line.top();
    }
    if (const int bottom = floor - scaled(8);
        needs.splits && bottom >= under(layout.header) + PlayLayout::splitHeight(scaled.scale))
        layout.splits = between(panel, under(layout.header), bottom);
    return layout;
}

QRectF partWay(const QRectF& from, const QRectF& to, qreal share)
{
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share, from.size() + (to.size() - from.size()) * share};
}

} // namespace

PlayLayout PlayLayout::of(const Needs& needs)
{
    // By the game in play, so that its end does not turn the page round.
    Needs inPlay = needs;
    inPlay.result = false;
    const bool wide = wideLayout(inPlay).board.tileSide >= 1.08 * stackedLayout(inPlay).board.tileSide;
    return wide ? wideLayout(needs) : stackedLayout(needs);
}

PlayLayout PlayLayout::toward(const PlayLayout& result, qreal share) const
{
    if (share >= 1)
        return result;
    PlayLayout layout = result;
    layout.board = BoardLayout::fit(board.size, partWay(board.rect, result.board.rect, share), board.pixelRatio);
    layout.card = partWay(card, result.card, share).toRect();
    layout.header = partWay(header, result.header, share).toRect();
    layout.splits.translate(layout.header.topLeft() - result.header.topLeft());
    return layout;
}

} // namespace twenty48::ui
