#include "ui/history/history_delegate.h"

#include "ui/board/tile_art.h"
#include "ui/style/paint.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

void drawThumbnail(QPainter& painter, const Board& board, const QRectF& area, const Theme& theme)
{
    const BoardLayout layout = BoardLayout::fit(board.size(), area, painter.device()->devicePixelRatioF());
    drawPanel(painter, layout.rect, blend(theme.board, theme.page, theme.board == theme.button ? 1 : 0),
              theme.palette(), 4);
    for (int index = 0; index < board.size().cellCount(); ++index)
        drawTile(painter, board.tiles()[index], layout.cellRect(board.size().cellAt(index)), theme, std::nullopt);
}

void drawTileChip(QPainter& painter, Tile tile, QRectF line, const Theme& theme)
{
    const QString text = Words::tile(tile);
    line.setWidth(painter.fontMetrics().horizontalAdvance(text) + 12);
    drawPanel(painter, line, theme.tileFill(tile), theme.palette(), 4);
    painter.setPen(textColourOn(theme.tileFill(tile)));
    painter.drawText(line, Qt::AlignCenter, text);
}

} // namespace

void HistoryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const GameSummary& game = m_model.gameAt(index.row());
    const Theme& theme = m_settings.theme();
    const qreal unit = em(option.widget);
    const QRectF card = QRectF(option.rect).adjusted(0, 0, 0, -6);
    painter->save();
    drawPanel(*painter, card,
              emphasised(theme.button, theme.mutedText, option.state & QStyle::State_MouseOver ? 0.06F : 0),
              option.palette);
    if (option.state & QStyle::State_Selected)
        drawFocusRing(*painter, card, showsFocus(option.widget) ? theme.text : theme.accent);
    const qreal side = card.height() - 16;
    drawThumbnail(*painter, game.position.board, QRectF(card.x() + 8, card.y() + 8, side, side), theme);

    QRectF line(card.x() + side + 20, card.y() + 8, card.width() - side - 32, unit * 1.7);
    const QString score = Words::points(game.position.score);
    painter->setFont(fitted(sized(option.font, unit * 1.3, QFont::Bold), score, line.width() / 2));
    painter->setPen(theme.text);
    painter->drawText(line, Qt::AlignVCenter, score);
    const QRectF chipLine =
        line.adjusted(painter->fontMetrics().horizontalAdvance(score) + 8, unit * 0.2, 0, -unit * 0.2);
    painter->setFont(sized(option.font, unit * 0.85, QFont::DemiBold));
    const Tile topTile = game.position.board.topTile();
    const QString outcome = HistoryModel::outcomeOf(game);
    if (painter->fontMetrics().horizontalAdvance(outcome + Words::tile(topTile)) + 18 < chipLine.width()) {
        painter->setPen(!game.over ? theme.accent : game.won() ? theme.good : theme.mutedText);
        painter->drawText(line, Qt::AlignVCenter | Qt::AlignRight, outcome);
    }
    drawTileChip(*painter, topTile, chipLine, theme);

    painter->setFont(sized(option.font, unit * (line.width() < unit * 18 ? 0.78 : 0.9)));
    painter->setPen(theme.mutedText);
    for (const QString& text : {HistoryModel::kindOf(game), HistoryModel::lengthOf(game)}) {
        line = QRectF(line.bottomLeft(), QSizeF(line.width(), unit * 1.3));
        painter->drawText(line, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, qRound(line.width())));
    }
    painter->restore();
}

QSize HistoryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {0, qRound(em(option.widget) * 4.3) + 22};
}

} // namespace twenty48::ui
