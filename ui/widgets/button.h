#pragma once

#include "ui/style/button_style.h"
#include "ui/style/icons.h"

#include <QCheckBox>

namespace twenty48::ui {

/// A push button that leaves the arrow keys to the game, and the focus where it was on a click. `Style` draws it.
class Button : public QPushButton {
public:
    using Look = ButtonLook;

    Button(const QString& label, QWidget* parent, Look look = Look::Plain);
    /// Shows the icon alone; the label is its tool tip and accessible name.
    Button(Icon icon, const QString& label, QWidget* parent, Look look = Look::Plain);

    /// From now on it triggers the action, and is enabled when that is.
    void follow(QAction* action);
    void setIconAndLabel(Icon icon, const QString& label);
    /// A label that is not shown still names the button.
    void setShowsLabel(bool shows);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void initStyleOption(QStyleOptionButton* option) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool m_showsLabel = true;
};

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
