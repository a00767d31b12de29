#include "ui/widgets/button.h"

#include <QAction>
#include <QKeyEvent>
#include <QStyle>

namespace twenty48::ui {

Button::Button(const QString& label, QWidget* parent, Look look) : QPushButton(label, parent)
{
    setLook(*this, look);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

Button::Button(Icon icon, const QString& label, QWidget* parent, Look look) : Button(label, parent, look)
{
    m_showsLabel = false;
    setIconAndLabel(icon, label);
}

void Button::follow(QAction* action)
{
    const auto copyState = [this, action] {
        setEnabled(action->isEnabled());
        setToolTip(action->toolTip());
    };
    copyState();
    connect(action, &QAction::changed, this, copyState);
    connect(this, &QPushButton::clicked, action, &QAction::trigger);
}

void Button::setIconAndLabel(Icon icon, const QString& label)
{
    setIcon(lineIcon(icon));
    setText(label);
    if (!m_showsLabel)
        setToolTip(label);
}

void Button::setShowsLabel(bool shows)
{
    if (std::exchange(m_showsLabel, shows) != shows)
        updateGeometry();
}

QSize Button::sizeHint() const
{
    // Qt would first measure the label in a font that the style does not use, and loading that slows the launch.
    QStyleOptionButton option;
    initStyleOption(&option);
    return pushButtonSize(option, *this);
}

QSize Button::minimumSizeHint() const
{
    const QSize wanted = sizeHint();
    return {m_showsLabel ? wanted.width() * 2 / 3 : wanted.width(), wanted.height()};
}

bool Button::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool handled = QPushButton::event(event);
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick && type != QEvent::MouseMove)
        return handled;
    event->accept(); // A drag that starts on a button is no swipe for the page behind it.
    return true;
}

void Button::initStyleOption(QStyleOptionButton* option) const
{
    QPushButton::initStyleOption(option);
    if (!m_showsLabel)
        option->text.clear();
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

CheckBox::CheckBox(const QString& label, QWidget* parent) : QCheckBox(label, parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::PointingHandCursor);
}

int CheckBox::heightForWidth(int width) const
{
    constexpr int padding = 8;
    const int room =
        width - style()->pixelMetric(QStyle::PM_IndicatorWidth) - style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing);
    const QRect label = fontMetrics().boundingRect(QRect(0, 0, room, 0), Qt::TextWordWrap, text());
    return std::max(label.height() + padding, minimumSizeHint().height());
}

QSize CheckBox::minimumSizeHint() const
{
    const int side = style()->pixelMetric(QStyle::PM_IndicatorHeight);
    return {side * 4, side};
}

} // namespace twenty48::ui
