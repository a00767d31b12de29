#include "ui/shell/announcer.h"

#include <QAccessibleWidget>

namespace twenty48::ui {
namespace {

constexpr bool hasAnnouncements = QT_VERSION >= QT_VERSION_CHECK(6, 8, 0);

QAccessibleInterface* makeNotification(const QString& /*className*/, QObject* object)
{
    auto* announcer = qobject_cast<Announcer*>(object);
    return announcer ? new QAccessibleWidget(announcer, QAccessible::Notification) : nullptr;
}

} // namespace

Announcer::Announcer(QWidget* parent, const QString& platform) : QWidget(parent), m_isOnWindows(platform == "windows")
{
    if (!hasAnnouncements)
        QAccessible::installFactory(makeNotification);
    setGeometry(0, 0, 1, 1);
}

bool Announcer::isHeard()
{
    return QAccessible::isActive();
}

void Announcer::say(const QString& text)
{
    if (!isHeard())
        return;
    if (m_waiting.isEmpty())
        QMetaObject::invokeMethod(this, &Announcer::speak, Qt::QueuedConnection);
    m_waiting << text;
}

void Announcer::speak()
{
    QAccessible::updateAccessibility(eventToSay(std::exchange(m_waiting, {}).join(' ')).get());
}

std::unique_ptr<QAccessibleEvent> Announcer::eventToSay(const QString& text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    return std::make_unique<QAccessibleAnnouncementEvent>(this, text);
#endif
    // An older Qt makes a notification of a changed text on Windows. Orca ignores that, and reads one that is shown.
    if (m_isOnWindows)
        return std::make_unique<QAccessibleValueChangeEvent>(this, text);
    setAccessibleName(text);
    return std::make_unique<QAccessibleEvent>(this, QAccessible::ObjectShow);
}

} // namespace twenty48::ui
