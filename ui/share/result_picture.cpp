#include "ui/share/result_picture.h"

#include "ui/board/tile_art.h"
#include "ui/share/share_words.h"
#include "ui/style/paint.h"
#include "ui/words.h"

#include <QFontMetricsF>

namespace twenty48::ui {
namespace {

/// Lays the picture out from the top down, and then paints it.
class ResultPainter {
public:
    ResultPainter(const GameSummary& game, const QString& code, const Theme& theme, const QFont& font)
        : m_game(game),
          m_theme(theme),
          m_font(font),
          m_code(QString(code).replace('-', QStringLiteral("-\u200B"))), // Or no line would break between digits.
          m_facts(Words::joined({ShareWords::length(game), ShareWords::help(game)}))
    {
        // A wide board needs less than the square that a tall one fills.
        const Size size = game.rules.size;
        const qreal boardHeight = BoardLayout::fit(size, {0, 0, column, column}, 1).rect.height();
        m_board = BoardLayout::fit(size, {margin, boardTop, column, boardHeight}, 1);
        m_factsRect = blockBelow(m_board.rect.bottom() + 36, m_facts, factsFont());
        m_codeRect = blockBelow(m_factsRect.bottom() + 12, m_code, codeFont());
    }

    QImage paint() const
    {
        QImage image(width, qRound(m_codeRect.bottom() + margin * 0.75), QImage::Format_RGB32);
        image.fill(m_theme.page);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        drawHeader(painter);
        drawBoard(painter);
        drawBlock(painter, m_factsRect, m_facts, factsFont(), m_theme.text);
        drawBlock(painter, m_codeRect, m_code, codeFont(), m_theme.mutedText);
        return image;
    }

private:
    static constexpr int width = 1080;
    static constexpr qreal margin = 64;
    static constexpr qreal column = width - 2 * margin;
    static constexpr qreal scoreBoxHeight = 148;
    static constexpr qreal boardTop = margin + scoreBoxHeight + 40;
    static constexpr int blockFlags = Qt::AlignHCenter | static_cast<int>(Qt::TextWordWrap);

    QFont factsFont() const { return sized(m_font, 34, QFont::DemiBold); }
    QFont codeFont() const { return sized(m_font, 30); }

    static QRectF blockBelow(qreal top, const QString& text, const QFont& font)
    {
        return {margin, top, column, QFontMetricsF(font).boundingRect({0, 0, column, 0}, blockFlags, text).height()};
    }

    static void drawBlock(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                          const QColor& colour)
    {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(rect, blockFlags | Qt::TextDontClip, text);
    }

    static void drawLine(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text,
                         const QFont& font, const QColor& colour)
    {
        painter.setFont(fitted(font, text, rect.width()));
        painter.setPen(colour);
        painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
    }

    void drawHeader(QPainter& painter) const
    {
        constexpr qreal padding = 36;
        const QString score = Words::points(m_game.position.score);
        const QFont scoreFont = sized(m_font, 80, QFont::ExtraBold);
        const qreal boxWidth =
            std::clamp(QFontMetricsF(scoreFont).horizontalAdvance(score) + 2 * padding + 2, 240.0, column / 2);
        const QRectF box(width - margin - boxWidth, margin, boxWidth, scoreBoxHeight);
        drawPanel(painter, box, m_theme.accent, m_theme.palette(), 22);
        const QColor onBox = textColourOn(m_theme.accent);
        const QRectF inside = box.adjusted(padding, 0, -padding, 0);
        drawLine(painter, inside.adjusted(0, 12, 0, -100), Qt::AlignHCenter, ShareWords::tr("Score").toUpper(),
                 sized(m_font, 25, QFont::DemiBold), onBox);
        drawLine(painter, inside.adjusted(0, 44, 0, -16), Qt::AlignHCenter, score, scoreFont, onBox);

        const QRectF beside(margin, margin, column - boxWidth - 28, scoreBoxHeight);
        drawLine(painter, beside.adjusted(0, 0, 0, -52), Qt::AlignLeft, QStringLiteral("Twenty48"),
                 sized(m_font, 84, QFont::ExtraBold), m_theme.text);
        drawLine(painter, beside.adjusted(0, 100, 0, 0), Qt::AlignLeft, ShareWords::kind(m_game), sized(m_font, 32),
                 m_theme.mutedText);
    }

    void drawBoard(QPainter& painter) const
    {
        drawEmptyBoard(painter, m_board, m_theme);
        const TileArt art(m_board, m_theme, m_font, m_game.rules.goal);
        for (int index = 0; index < m_board.size.cellCount(); ++index) {
            const Tile tile = m_game.position.board.tiles()[index];
            const QPointF centre = m_board.cellRect(m_board.size.cellAt(index)).center();
            if (!tile.isEmpty())
                painter.drawImage(art.boundsOf(tile).translated(centre), art.spriteOf(tile).image());
        }
    }

    const GameSummary& m_game;
    const Theme& m_theme;
    QFont m_font;
    QString m_code;
    QString m_facts;
    BoardLayout m_board;
    QRectF m_factsRect;
    QRectF m_codeRect;
};

} // namespace

QImage resultPicture(const GameSummary& game, const QString& code, const Theme& theme, QFont font)
{
    // It will be seen scaled, and on other screens, where coloured fringes would show.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QImage picture = ResultPainter(game, code, theme, font).paint();
    picture.setText("Description", ShareWords::message(game, code));
    return picture;
}

} // namespace twenty48::ui
