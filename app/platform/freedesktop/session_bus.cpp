#include "app/platform/freedesktop/session_bus.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>

namespace twenty48::app::platform {

void askSessionBus(const QDBusMessage& question, QObject* context, const BusHandler& answer)
{
    const QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected()) {
        answer(QDBusMessage::createError(QDBusError::Disconnected, {}));
        return;
    }
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question), context);
    QObject::connect(call, &QDBusPendingCallWatcher::finished, context, [call, answer] {
        call->deleteLater();
        answer(call->reply());
    });
}

BusSubscription::BusSubscription(const QString& path, const QString& interface, const QString& name, QObject* parent,
                                 BusHandler handler)
    : QObject(parent), m_handler(std::move(handler))
{
    QDBusConnection::sessionBus().connect({}, path, interface, name, this, SLOT(receive(QDBusMessage)));
}

} // namespace twenty48::app::platform
