#include "ui/shell/message_bar.h"

#include "ui/style/paint.h"
#include "ui/widgets/labels.h"

#include <QCoreApplication>
#include <QHBoxLayout>

namespace twenty48::ui {

MessageBar::MessageBar(QWidget* parent, Shape shape) : QFrame(parent), m_label(makeLabel({}, this))
{
    setFrameShape(shape);
    setLineWidth(0);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 4, 4, 4);
    row->setSpacing(5);
    row->addWidget(m_label, 1);
    m_label->setContentsMargins(0, 0, 8, 0);
    hide();
}

void MessageBar::showMessage(const Message& message)
{
    for (Button* old : std::exchange(m_buttons, {})) {
        layout()->removeWidget(old);
        old->hide();
        old->deleteLater(); // It may be the one whose click led here.
    }
    m_label->setText(message.text);
    for (const Message::Choice& choice : message.choices)
        addButton(new Button(choice.label, this), choice.act);
    m_onClose = message.onClose;
    if (message.closable) {
        auto* close = new Button(Icon::Close, QCoreApplication::translate("MessageBar", "Dismiss"), this);
        close->setFlat(true);
        addButton(close, m_onClose);
    }
    show();
    raise();
}

void MessageBar::addButton(Button* button, const std::function<void()>& act)
{
    button->setFont(sized(font(), em(this) * 0.9));
    layout()->addWidget(button);
    button->show();
    m_buttons << button;
    connect(button, &Button::clicked, this, [this, act] {
        hide();
        if (act)
            act();
    });
}

void MessageBar::dismiss()
{
    hide();
    if (const std::function<void()> act = m_onClose)
        act();
}

} // namespace twenty48::ui
