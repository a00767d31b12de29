#include "ui/style/button_style.h"

#include "ui/style/paint.h"
#include "ui/style/theme.h"

namespace twenty48::ui {
namespace {

constexpr const char* lookProperty = "look";
constexpr const char* panelProperty = "onPanel";

ButtonLook lookOf(const QStyleOptionButton& option, const QWidget& button)
{
    return option.features.testFlag(QStyleOptionButton::DefaultButton)
               ? ButtonLook::Primary
               : button.property(lookProperty).value<ButtonLook>();
}

QFont buttonFontOf(const QWidget& button)
{
    return sized(button.font(), em(&button), QFont::DemiBold);
}

/// The icon and the text side by side in the middle. The text shrinks if it must.
void drawButtonLabel(QPainter& painter, const QStyleOptionButton& option, const QWidget& button)
{
    const qreal unit = em(&button);
    QRectF iconRoom = option.rect;
    if (!option.text.isEmpty()) {
        const qreal iconWidth = option.icon.isNull() ? 0 : unit * 1.7;
        painter.setFont(fitted(buttonFontOf(button), option.text, iconRoom.width() - iconWidth - unit * 0.8));
        const qreal left =
            (iconRoom.width() - iconWidth - painter.fontMetrics().size(Qt::TextShowMnemonic, option.text).width()) / 2;
        painter.drawText(iconRoom.adjusted(left + iconWidth, 0, 0, 0), Qt::AlignVCenter | Qt::TextShowMnemonic,
                         option.text);
        iconRoom = QRectF(iconRoom.x() + left - unit * 0.2, iconRoom.y(), iconWidth, iconRoom.height());
    }
    const int side = qRound(unit * 1.35);
    painter.translate(iconRoom.center() - QPointF(side, side) / 2); // A QRect cannot be centred exactly.
    option.icon.paint(&painter, QRect(0, 0, side, side));
}

} // namespace

void setLook(QPushButton& button, ButtonLook look)
{
    button.setProperty(lookProperty, QVariant::fromValue(look));
}

void setOnPanel(QPushButton& button)
{
    button.setProperty(panelProperty, true);
}

QSize pushButtonSize(const QStyleOptionButton& option, const QWidget& button)
{
    const int unit = em(&button);
    const int side = qRound(unit * 2.75);
    if (option.text.isEmpty())
        return {side, side};
    const int padding = !option.icon.isNull() ? unit * 7 / 4 : unit * 2;
    const int iconWidth = option.icon.isNull() ? 0 : unit * 3 / 2;
    return {QFontMetrics(buttonFontOf(button)).size(Qt::TextShowMnemonic, option.text).width() + padding + iconWidth,
            side};
}

void drawPushButton(QPainter& painter, const QStyleOptionButton& option, const QWidget& button)
{
    const QPalette& palette = option.palette;
    const ButtonLook look = lookOf(option, button);
    const bool isChoice = look == ButtonLook::Choice;
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool checked = option.state.testFlag(QStyle::State_On);
    const bool down = option.state.testFlag(QStyle::State_Sunken);
    const bool pointedAt = enabled && (down || option.state.testFlag(QStyle::State_MouseOver));
    const bool accented = enabled && (look == ButtonLook::Primary || (checked && !isChoice));
    const QColor ink = palette.color(accented ? QPalette::HighlightedText : QPalette::ButtonText);

    const bool onPanel = button.property(panelProperty).toBool();
    const QPalette::ColorRole plain = onPanel ? QPalette::Window : QPalette::Button;
    QColor fill = palette.color(accented ? QPalette::Highlight : plain);
    // A choice may hold text in any colour, which the page's own colour is sure to suit.
    if (!enabled || (pointedAt && isChoice))
        fill = blend(fill, palette.window().color(), 0.5F);
    else if (pointedAt)
        fill = emphasised(fill, ink, (down ? 0.18F : 0.09F) + (onPanel ? 0.08F : 0)); // Past the panel's own colour.
    const qreal radius = em(&button) * 0.62;
    if (pointedAt || accented || !option.features.testFlag(QStyleOptionButton::Flat))
        drawPanel(painter, option.rect, fill, palette, radius);

    painter.save();
    painter.setPen(ink);
    if (isChoice && !option.icon.isNull())
        option.icon.paint(&painter, option.rect.adjusted(3, 3, -3, -3));
    else
        drawButtonLabel(painter, option, button);
    painter.restore();

    if (hasKeyboardFocus(option) && isChoice) {
        // Twice as thick as the ring of the checked one.
        drawFocusRing(painter, option.rect, ink, radius);
        drawFocusRing(painter, QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), ink, radius - 1.5);
    } else if (hasKeyboardFocus(option) && accented) {
        drawFocusRing(painter, option.rect.adjusted(3, 3, -3, -3), ink, radius - 3);
    } else if (hasKeyboardFocus(option) || (checked && isChoice)) {
        drawFocusRing(painter, option.rect, palette.highlight().color(), radius);
    }
}

} // namespace twenty48::ui
