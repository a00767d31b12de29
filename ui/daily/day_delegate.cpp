#include "ui/daily/day_delegate.h"

#include "ui/style/icons.h"
#include "ui/style/paint.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

constexpr qreal dayRadius = 7;

void drawDayText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& colour)
{
    painter.setFont(fitted(font, text, rect.width() - 4));
    painter.setPen(colour);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

void DayDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const std::optional<Day> day = m_model.dayAt(index);
    if (!day)
        return;
    const DailyResults& results = m_model.results();
    const Theme& theme = m_settings.theme();
    const GameSummary* game = results.gameOf(*day);
    const bool isFuture = day > results.today();
    const bool isToday = day == results.today();
    const QColor tileFill = game ? theme.tileFill(game->position.board.topTile()) : QColor();
    const QRectF cell = QRectF(option.rect).adjusted(3, 3, -3, -3);
    const qreal unit = std::clamp(std::min(cell.height() * 0.34, cell.width() * 0.3), 11.0, em(option.widget) * 1.4);

    painter->save();
    painter->fillRect(option.rect, theme.page); // Over the selection that the view has drawn.
    QColor ink = isFuture ? theme.mutedText : theme.text;
    if (!isFuture) {
        QColor fill = theme.button;
        if (results.wasPlayedOnTime(*day)) {
            fill = tileFill;
            ink = textColourOn(fill);
        }
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        drawPanel(*painter, cell, emphasised(fill, ink, hovered ? 0.08F : 0), option.palette, dayRadius);
    }

    QRectF number = cell;
    if (game) {
        QRectF band = cell;
        band.setTop(cell.center().y() + 1);
        number.setBottom(band.top() + unit * 0.2);
        if (!results.wasPlayedOnTime(*day))
            drawPanel(*painter, band, tileFill, option.palette, dayRadius);
        drawDayText(*painter, band, Words::points(game->position.score), sized(option.font, unit * 0.86, QFont::Bold),
                    textColourOn(tileFill));
        if (!game->over)
            drawIcon(*painter, Icon::Pause,
                     QRectF(number.right() - unit * 0.95, number.y(), unit * 0.85, number.height()), ink);
    }
    QFont numberFont = sized(option.font, unit * (game ? 0.9 : 1.05), isToday ? QFont::ExtraBold : QFont::Normal);
    numberFont.setUnderline(isToday);
    drawDayText(*painter, number, index.data().toString(), numberFont, ink);

    if (option.state.testFlag(QStyle::State_Selected))
        drawFocusRing(*painter, option.rect, showsFocus(option.widget) ? theme.text : theme.accent, dayRadius + 3);
    painter->restore();
}

} // namespace twenty48::ui
