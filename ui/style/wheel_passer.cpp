#include "ui/style/wheel_passer.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QSlider>

namespace twenty48::ui {
namespace {

constexpr const char* keepsWheel = "keepsWheel";

} // namespace

void WheelPasser::watch(QWidget& widget)
{
    const bool isControl = qobject_cast<QAbstractButton*>(&widget) || qobject_cast<QComboBox*>(&widget) ||
                           qobject_cast<QSlider*>(&widget) || qobject_cast<QAbstractSpinBox*>(&widget);
    if (!isControl || widget.property(keepsWheel).toBool())
        return;
    widget.installEventFilter(this);
    if (widget.focusPolicy() == Qt::WheelFocus)
        widget.setFocusPolicy(Qt::StrongFocus);
}

void WheelPasser::exempt(QWidget& control)
{
    control.setProperty(keepsWheel, true);
}

bool WheelPasser::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Wheel)
        return false;
    event->ignore(); // Qt then offers it to the parent.
    return true;
}

} // namespace twenty48::ui
