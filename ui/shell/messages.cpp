#include "ui/shell/messages.h"

#include "ui/style/paint.h"

#include <QEvent>

namespace twenty48::ui {
namespace {

constexpr Duration messageTime = std::chrono::seconds(8);

} // namespace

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
    connect(&pages, &Navigator::pageChanged, this, &Messages::hide);

    m_life.setSingleShot(true);
    m_life.callOnTimeout(this, [this] {
        if (m_floating->underMouse() || m_floating->isAncestorOf(m_window.focusWidget()))
            m_life.start(messageTime);
        else
            hide();
    });
}

MessageId Messages::show(const Message& message)
{
    m_floating->showMessage(message);
    m_sparesTiles = message.sparesTiles;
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

bool Messages::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::Show) && isShowing())
        place();
    return false;
}

void Messages::place()
{
    const Page& page = m_pages.current();
    const QSize size = m_floating->sizeWithin(std::min(page.widthForMessage(), em(&m_window) * 42));
    const QRect rect = m_sparesTiles ? page.placeClearOfTiles(size) : page.placeForMessage(size);
    m_floating->setGeometry(rect.translated(page.pos()));
}

} // namespace twenty48::ui
