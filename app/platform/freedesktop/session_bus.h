#pragma once

#include <QDBusMessage>
#include <QObject>

#include <functional>

namespace twenty48::app::platform {

using BusHandler = std::function<void(const QDBusMessage&)>;

/// Never waits. Unless `context` has gone, `answer` gets the reply, or an error if there is no bus or no such service.
void askSessionBus(const QDBusMessage& question, QObject* context, const BusHandler& answer);

/// Hands one kind of signal on the session bus to a function, for as long as its parent lasts.
class BusSubscription : public QObject {
    Q_OBJECT

public:
    BusSubscription(const QString& path, const QString& interface, const QString& name, QObject* parent,
                    BusHandler handler);

private:
    Q_SLOT void receive(const QDBusMessage& message) { m_handler(message); }

    BusHandler m_handler;
};

} // namespace twenty48::app::platform
