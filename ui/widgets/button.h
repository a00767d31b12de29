#pragma once

#include "ui/style/icons.h"

#include <QPushButton>

namespace twenty48::ui {

/// A rounded button with an icon, a label or both. A click leaves the keyboard focus where it was.
class Button : public QPushButton {
public:
    enum class Look : std::uint8_t {
        Plain,
        Primary,
        /// No fill until it is pointed at.
        Flat,
    };

    Button(const QString& label, QWidget* parent, Look look = Look::Plain);
    /// Shows the icon alone; the label is its tool tip and accessible name.
    Button(Icon icon, const QString& label, QWidget* parent, Look look = Look::Plain);
    /// Triggers the action, and is enabled when that is.
    Button(Icon icon, QAction* action, QWidget* parent, Look look = Look::Plain);

    void setIconAndLabel(Icon icon, const QString& label);
    void setShowsLabel(bool shows);
    /// Squares off these sides, to join it to its neighbour.
    void setJoinedAt(Qt::Edges edges) { m_joinedAt = edges; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QFont labelFont() const;

    Icon m_icon = Icon::None;
    Look m_look;
    bool m_showsLabel = true;
    Qt::Edges m_joinedAt;
};

} // namespace twenty48::ui
