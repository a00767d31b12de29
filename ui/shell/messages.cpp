#include "ui/shell/messages.h"

#include "ui/style/paint.h"
#include "ui/widgets/labels.h"

#include <QCoreApplication>
#include <QEvent>
#include <QHBoxLayout>

namespace twenty48::ui {
namespace {

constexpr Duration messageTime = std::chrono::seconds(8);

} // namespace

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

Messages::Messages(QWidget& window, const Navigator& pages, Announcer& announcer)
    : m_window(window),
      m_pages(pages),
      m_announcer(announcer),
      m_warning(new MessageBar(&window, Style::bannerFrame)),
      m_floating(new MessageBar(&window))
{
    m_warning->setObjectName("warning");
    m_floating->setObjectName("message");
    window.installEventFilter(this);
    m_floating->installEventFilter(this);
    connect(&pages, &Navigator::pageChanged, this, &Messages::hide);

    m_life.callOnTimeout(this, [this] {
        if (m_floating->underMouse() || m_floating->isAncestorOf(m_window.focusWidget()))
            m_life.start(messageTime);
        else
            hide();
    });
}

MessageId Messages::show(const Message& message)
{
    m_floating->hide();
    m_floating->showMessage(message);
    place();
    if (message.closable)
        m_life.stop();
    else
        m_life.start(messageTime);
    m_announcer.say(message.text);
    return MessageId{++m_shownSoFar};
}

void Messages::hide()
{
    m_life.stop();
    m_floating->hide();
}

void Messages::withdraw(MessageId id)
{
    if (id == MessageId{m_shownSoFar})
        hide();
}

void Messages::hideWithin(Duration time)
{
    if (m_life.remainingTimeAsDuration() > time)
        m_life.start(time);
}

void Messages::showWarning(const Message& message)
{
    m_warning->showMessage(message);
    m_announcer.say(message.text);
}

bool Messages::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (watched == m_floating && type == QEvent::HideToParent) {
        m_window.setContentsMargins({});
        cover({});
    } else if (watched == &m_window &&
               (type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::Show) && isShowing()) {
        place();
    }
    return false;
}

void Messages::cover(const QRect& part)
{
    if (!part.isEmpty())
        m_coveredPage = &m_pages.current();
    if (m_coveredPage)
        m_coveredPage->noteMessageAt(part);
}

void Messages::place()
{
    const Page& page = m_pages.current();
    const bool isAbovePage = m_window.contentsMargins().top() > 0;
    for (const QRect& room : isAbovePage ? QList<QRect>() : page.roomsForMessages()) {
        if (const int height = m_floating->heightWithin(room.width()); height <= room.height()) {
            const QRect bar(room.x(), room.center().y() - height / 2, room.width(), height);
            cover(room);
            // Over a heading it takes the whole room, since half-hidden text looks broken.
            return m_floating->setGeometry((room.y() < page.height() / 4 ? room : bar).translated(page.pos()));
        }
    }
    cover({});
    constexpr int gap = 6;
    const int width = m_window.width() - 2 * gap;
    m_floating->setGeometry(gap, gap, width, m_floating->heightWithin(width));
    m_window.setContentsMargins(0, m_floating->height() + gap, 0, 0);
}

} // namespace twenty48::ui
