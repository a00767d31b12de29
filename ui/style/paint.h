#pragma once

#include <QFont>
#include <QPainter>
#include <QWidget>

class QStyleOption;

namespace twenty48::ui {

/// Inter where it is installed, else `system`; never smaller than is comfortable.
QFont interfaceFont(QFont system);
QFont sized(QFont font, qreal pixels, QFont::Weight weight = QFont::Normal);
/// `font`, made smaller if `text` would be wider than `width`.
QFont fitted(QFont font, const QString& text, qreal width);
/// The size of a widget's font in pixels: the unit that controls are measured in.
int em(const QWidget* widget);

/// Leaves the painter with that font and colour.
void drawLabel(QPainter& painter, const QRectF& rect, int flags, const QFont& font, const QColor& colour,
               const QString& text);
/// One line of text that shrinks a little before any of it is cut. `font` has its size in pixels.
void drawSqueezed(QPainter& painter, const QRectF& rect, int alignment, const QFont& font, const QString& text);
/// A rounded surface, outlined if the palette asks for it.
void drawPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QPalette& palette, qreal radius = 9);
void drawFocusRing(QPainter& painter, const QRectF& rect, const QColor& colour, qreal radius = 9);
/// True if the widget has the focus and the player is moving it by keyboard.
bool showsFocus(const QWidget* widget);
bool hasKeyboardFocus(const QStyleOption& option);

/// Draws a pixmap pixel for pixel, even where the widget lies between device pixels.
void drawCrisp(QPainter& painter, QPointF topLeft, const QPixmap& pixmap);

} // namespace twenty48::ui
