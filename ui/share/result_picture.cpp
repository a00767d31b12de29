#include "ui/share/result_picture.h"

#include "ui/board/tile_art.h"
#include "ui/share/share_words.h"
#include "ui/style/paint.h"
#include "ui/words.h"

#include <QFontMetricsF>

namespace twenty48::ui {
namespace {

constexpr int pictureWidth = 1080;
constexpr qreal pictureMargin = 64;
constexpr qreal pictureColumn = pictureWidth - 2 * pictureMargin;
constexpr qreal scoreBoxHeight = 148;
constexpr int blockFlags = Qt::AlignHCenter | static_cast<int>(Qt::TextWordWrap);

QRectF blockBelow(qreal top, const QString& text, const QFont& font)
{
    const qreal height = QFontMetricsF(font).boundingRect({0, 0, pictureColumn, 0}, blockFlags, text).height();
    return {pictureMargin, top, pictureColumn, height};
}

void drawPictureHeader(QPainter& painter, const GameSummary& game, const Theme& theme, const QFont& font)
{
    const auto drawLine = [&](const QRectF& rect, int side, const QString& text, const QFont& type, const QColor& ink) {
        drawLabel(painter, rect, side | Qt::AlignVCenter | Qt::TextDontClip, fitted(type, text, rect.width()), ink,
                  text);
    };
    constexpr qreal padding = 36;
    const QString score = Words::points(game.position.score);
    const QFont scoreFont = sized(font, 80, QFont::ExtraBold);
    const qreal boxWidth =
        std::clamp(QFontMetricsF(scoreFont).horizontalAdvance(score) + 2 * padding + 2, 240.0, pictureColumn / 2);
    const QRectF box(pictureWidth - pictureMargin - boxWidth, pictureMargin, boxWidth, scoreBoxHeight);
    drawPanel(painter, box, theme.accent, theme.palette(), 22);
    const QColor onBox = textColourOn(theme.accent);
    const QRectF inside = box.adjusted(padding, 0, -padding, 0);
    drawLine(inside.adjusted(0, 12, 0, -100), Qt::AlignHCenter, ShareWords::tr("Score").toUpper(),
             sized(font, 25, QFont::DemiBold), onBox);
    drawLine(inside.adjusted(0, 44, 0, -16), Qt::AlignHCenter, score, scoreFont, onBox);

    const QRectF beside(pictureMargin, pictureMargin, pictureColumn - boxWidth - 28, scoreBoxHeight);
    drawLine(beside.adjusted(0, 0, 0, -52), Qt::AlignLeft, QStringLiteral("Twenty48"),
             sized(font, 84, QFont::ExtraBold), theme.text);
    drawLine(beside.adjusted(0, 100, 0, 0), Qt::AlignLeft, ShareWords::kind(game), sized(font, 32), theme.mutedText);
}

} // namespace

QImage resultPicture(const GameSummary& game, const QString& code, const Theme& theme, QFont font)
{
    // It will be seen scaled, and on other screens, where coloured fringes would show.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    const QFont factsFont = sized(font, 34, QFont::DemiBold);
    const QFont codeFont = sized(font, 30);
    const QString facts = Words::joined({ShareWords::length(game), ShareWords::help(game)});
    // Or no line would break between digits.
    const QString breakableCode = QString(code).replace('-', QStringLiteral("-\u200B"));

    // A wide board needs less than the square that a tall one fills.
    const Size size = game.rules.size;
    const qreal boardHeight = BoardLayout::fit(size, {0, 0, pictureColumn, pictureColumn}, 1).rect.height();
    constexpr qreal boardTop = pictureMargin + scoreBoxHeight + 40;
    const BoardLayout board = BoardLayout::fit(size, {pictureMargin, boardTop, pictureColumn, boardHeight}, 1);
    const QRectF factsRect = blockBelow(board.rect.bottom() + 36, facts, factsFont);
    const QRectF codeRect = blockBelow(factsRect.bottom() + 12, breakableCode, codeFont);

    QImage picture(pictureWidth, qRound(codeRect.bottom() + pictureMargin * 0.75), QImage::Format_RGB32);
    picture.setText("Description", ShareWords::message(game, code));
    picture.fill(theme.page);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawPictureHeader(painter, game, theme, font);
    drawEmptyBoard(painter, board, theme);
    const TileArt art(board, theme, font, game.rules.goal);
    for (int index = 0; index < size.cellCount(); ++index) {
        const Tile tile = game.position.board.tiles()[index];
        const QPointF centre = board.cellRect(size.cellAt(index)).center();
        if (!tile.isEmpty())
            painter.drawImage(art.boundsOf(tile).translated(centre), art.spriteOf(tile).image());
    }
    drawLabel(painter, factsRect, blockFlags | Qt::TextDontClip, factsFont, theme.text, facts);
    drawLabel(painter, codeRect, blockFlags | Qt::TextDontClip, codeFont, theme.mutedText, breakableCode);
    painter.end();
    return picture;
}

} // namespace twenty48::ui
