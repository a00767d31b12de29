#pragma once

#include <QCheckBox>

namespace twenty48::ui {

/// A check box whose label wraps, as long translations need in a narrow window.
class CheckBox : public QCheckBox {
public:
    CheckBox(const QString& label, QWidget* parent);

    int heightForWidth(int width) const override;
    QSize minimumSizeHint() const override;

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
};

} // namespace twenty48::ui
