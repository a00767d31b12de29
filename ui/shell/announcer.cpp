#include "ui/shell/announcer.h"

#include <QAccessibleWidget>

namespace twenty48::ui {
namespace {

QAccessibleInterface* makeNotification(const QString& /*className*/, QObject* object)
{
    auto* announcer = qobject_cast<Announcer*>(object);
    return announcer ? new QAccessibleWidget(announcer, QAccessible::Notification) : nullptr;
}

} // namespace

Announcer::Announcer(QWidget* parent) : QWidget(parent)
{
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
    setAccessibleName(std::exchange(m_waiting, {}).join(' '));
    QAccessibleEvent shown(this, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&shown);
}

} // namespace twenty48::ui
