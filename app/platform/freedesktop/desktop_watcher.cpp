#include "app/platform/desktop_watcher.h"

#include "app/platform/freedesktop/portal_settings.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusPendingReply>

namespace twenty48::app::platform {

class PortalListener : public QObject {
    Q_OBJECT

public:
    PortalListener(DesktopWatcher* watcher, const DesktopSettings& assumed)
        : QObject(watcher), m_watcher(watcher), m_assumed(assumed)
    {
    }

    void start()
    {
        const QString service = "org.freedesktop.portal.Desktop";
        const QString path = "/org/freedesktop/portal/desktop";
        const QString interface = "org.freedesktop.portal.Settings";
        QDBusConnection bus = QDBusConnection::sessionBus();
        if (!bus.isConnected()) {
            report();
            return;
        }
        bus.connect({}, path, interface, "SettingChanged", this, SLOT(onSettingChanged(QDBusMessage)));
        QDBusMessage question = QDBusMessage::createMethodCall(service, path, interface, "ReadAll");
        question << PortalSettings::groups();
        auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
            call->deleteLater();
            if (!call->isError() && call->reply().signature() == "a{sa{sv}}") {
                const auto groups = qdbus_cast<QMap<QString, QVariantMap>>(call->reply().arguments().constFirst());
                for (auto group = groups.begin(); group != groups.end(); ++group) {
                    for (auto setting = group->begin(); setting != group->end(); ++setting)
                        m_settings.note(group.key(), setting.key(), setting.value());
                }
            }
            report();
        });
    }

private:
    Q_SLOT void onSettingChanged(const QDBusMessage& message)
    {
        const QVariantList parts = message.arguments();
        m_settings.note(parts.value(0).toString(), parts.value(1).toString(),
                        parts.value(2).value<QDBusVariant>().variant());
        report();
    }

    void report() { emit m_watcher->changed(m_settings.over(m_assumed)); }

    DesktopWatcher* m_watcher;
    DesktopSettings m_assumed;
    PortalSettings m_settings;
};

void DesktopWatcher::start(const DesktopSettings& assumed)
{
    (new PortalListener(this, assumed))->start();
}

} // namespace twenty48::app::platform

#include "desktop_watcher.moc"
