#include "ui/style/paint.h"

#include <QFontMetricsF>
#include <QStyleOption>

#include <cmath>

namespace twenty48::ui {

QFont interfaceFont(QFont system)
{
    system.setFamilies(QStringList{"Inter"} + system.families());
    system.setPointSizeF(std::max(system.pointSizeF(), 10.5));
    // Hinting and colour fringes distort text that is scaled or drawn into a pixmap.
    system.setHintingPreference(QFont::PreferVerticalHinting);
    system.setStyleStrategy(QFont::NoSubpixelAntialias);
    return system;
}

QFont sized(QFont font, qreal pixels, QFont::Weight weight)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

QFont fitted(QFont font, const QString& text, qreal width)
{
    for (qreal needed = 0; font.pixelSize() > 1 && (needed = QFontMetricsF(font).horizontalAdvance(text)) > width;)
        font.setPixelSize(std::clamp(static_cast<int>(font.pixelSize() * width / needed), 1, font.pixelSize() - 1));
    return font;
}

int em(const QWidget* widget)
{
    const QFont& font = widget->font();
    return font.pixelSize() > 0 ? font.pixelSize() : qRound(font.pointSizeF() * widget->logicalDpiY() / 72);
}

void drawLabel(QPainter& painter, const QRectF& rect, int flags, const QFont& font, const QColor& colour,
               const QString& text)
{
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, flags, text);
}

void drawSqueezed(QPainter& painter, const QRectF& rect, int alignment, const QFont& font, const QString& text)
{
    constexpr int smallest = 10;
    painter.setFont(sized(font, std::max(smallest, fitted(font, text, rect.width()).pixelSize()), font.weight()));
    painter.drawText(rect, alignment,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideMiddle, rect.width() + 1));
}

void drawPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QPalette& palette, qreal radius)
{
    const QColor outline = palette.color(QPalette::Mid);
    const qreal inset = outline.alpha() > 0 ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.alpha() > 0 ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawFocusRing(QPainter& painter, const QRectF& rect, const QColor& colour, qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), radius - 1, radius - 1);
    painter.restore();
}

bool showsFocus(const QWidget* widget)
{
    return widget->hasFocus() && widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawCrisp(QPainter& painter, QPointF topLeft, const QPixmap& pixmap)
{
    // The bias makes pixmaps that all sit on a half pixel round the same way.
    constexpr qreal half = 0.51;
    const QTransform toDevice = painter.deviceTransform();
    const QPointF exact = toDevice.map(topLeft);
    painter.drawPixmap(toDevice.inverted().map(QPointF(std::floor(exact.x() + half), std::floor(exact.y() + half))),
                       pixmap);
}

} // namespace twenty48::ui
