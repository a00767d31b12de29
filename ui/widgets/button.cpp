#include "ui/widgets/button.h"

#include "ui/style/paint.h"
#include "ui/style/theme.h"

#include <QAction>
#include <QKeyEvent>

namespace twenty48::ui {

Button::Button(const QString& label, QWidget* parent, Look look) : QPushButton(label, parent), m_look(look)
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAutoDefault(false);
}

Button::Button(Icon icon, const QString& label, QWidget* parent, Look look) : Button(label, parent, look)
{
    m_showsLabel = false;
    setIconAndLabel(icon, label);
}

Button::Button(Icon icon, QAction* action, QWidget* parent, Look look) : Button(icon, action->text(), parent, look)
{
    const auto follow = [this, action] {
        setEnabled(action->isEnabled());
        setToolTip(action->toolTip());
    };
    follow();
    connect(action, &QAction::changed, this, follow);
    connect(this, &QPushButton::clicked, action, &QAction::trigger);
}

void Button::setIconAndLabel(Icon icon, const QString& label)
{
    m_icon = icon;
    setText(label);
    if (!m_showsLabel)
        setToolTip(label);
    update();
}

void Button::setShowsLabel(bool shows)
{
    if (std::exchange(m_showsLabel, shows) != shows)
        updateGeometry();
}

QFont Button::labelFont() const
{
    return sized(font(), em(this), QFont::DemiBold);
}

QSize Button::sizeHint() const
{
    const int unit = em(this);
    const int side = qRound(unit * 2.75);
    if (!m_showsLabel)
        return {m_joinedAt ? side * 4 / 5 : side, side};
    const int padding = m_joinedAt || m_icon != Icon::None ? unit * 7 / 4 : unit * 2;
    return {QFontMetrics(labelFont()).horizontalAdvance(text()) + padding + (m_icon == Icon::None ? 0 : unit * 3 / 2),
            side};
}

QSize Button::minimumSizeHint() const
{
    const QSize wanted = sizeHint();
    return {m_showsLabel ? wanted.width() * 2 / 3 : wanted.width(), wanted.height()};
}

void Button::paintEvent(QPaintEvent* /*event*/)
{
    const qreal unit = em(this);
    const qreal radius = unit * 0.62;
    const bool accented = isEnabled() && (m_look == Look::Primary || isChecked());
    const QColor ink = palette().color(accented ? QPalette::HighlightedText : QPalette::ButtonText);
    const QColor fill = palette().color(accented ? QPalette::Highlight : QPalette::Button);
    const QRectF face =
        QRectF(rect()).adjusted(m_joinedAt & Qt::LeftEdge ? -radius : 0, 0, m_joinedAt & Qt::RightEdge ? radius : 0, 0);

    QPainter painter(this);
    if (isEnabled() && (underMouse() || isDown()))
        drawPanel(painter, face, emphasised(fill, ink, isDown() ? 0.18F : 0.09F), palette(), radius);
    else if (accented || m_look != Look::Flat)
        drawPanel(painter, face, isEnabled() ? fill : blend(fill, palette().window().color(), 0.5F), palette(), radius);
    if (showsFocus(this)) {
        const int inset = accented ? 3 : 0;
        drawFocusRing(painter, rect().adjusted(inset, inset, -inset, -inset),
                      accented ? ink : palette().highlight().color(), radius - inset);
    }

    QRectF content = rect();
    if (m_showsLabel) {
        const qreal iconWidth = m_icon == Icon::None ? 0 : unit * 1.7;
        painter.setFont(fitted(labelFont(), text(), width() - iconWidth - unit * 0.8));
        const qreal left = (width() - iconWidth - painter.fontMetrics().horizontalAdvance(text())) / 2;
        painter.setPen(ink);
        painter.drawText(content.adjusted(left + iconWidth, 0, 0, 0), Qt::AlignVCenter, text());
        content = QRectF(left - unit * 0.2, 0, iconWidth, height());
    }
    QRectF iconBox(0, 0, unit * 1.35, unit * 1.35);
    iconBox.moveCenter(content.center());
    drawIcon(painter, m_icon, iconBox, ink);
}

void Button::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (event->key() == Qt::Key_Space)
        QPushButton::keyPressEvent(event);
    else
        event->ignore(); // Qt would move the focus on an arrow key, but arrows are for playing.
}

} // namespace twenty48::ui
