#pragma once

#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace twenty48::ui {

enum class ButtonLook : std::uint8_t {
    Plain,
    /// In the accent colour, as a dialog's default button is.
    Primary,
    /// One of several to pick from: ringed, not filled, when it is checked. An icon takes its whole face.
    Choice,
};

void setLook(QPushButton& button, ButtonLook look);
/// On a panel, which has a button's colour, a plain one takes the page's.
void setOnPanel(QPushButton& button);

/// `Style`'s part for push buttons, which are measured in the size of their font.
QSize pushButtonSize(const QStyleOptionButton& option, const QWidget& button);
void drawPushButton(QPainter& painter, const QStyleOptionButton& option, const QWidget& button);

} // namespace twenty48::ui
