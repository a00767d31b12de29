#pragma once

#include <QObject>

namespace twenty48::ui {

/// Passes the wheel from controls to what is behind them, so that a page goes on scrolling and no value changes.
class WheelPasser : public QObject {
public:
    /// Does nothing unless the widget is a button, combo box, slider or spin box.
    void watch(QWidget& widget);
    /// For a control that is meant to be turned with the wheel. Call it before the control is shown.
    static void exempt(QWidget& control);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace twenty48::ui
