#include "app/platform/desktop_watcher.h"

#include "app/platform/freedesktop/portal_settings.h"
#include "app/platform/freedesktop/session_bus.h"
#include "app/platform/freedesktop/touchpad.h"

#include <QDBusArgument>
#include <QGuiApplication>

#include <optional>
#include <utility>

namespace twenty48::app::platform {
namespace {

constexpr QLatin1String portalService("org.freedesktop.portal.Desktop");
constexpr QLatin1String portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1String portalInterface("org.freedesktop.portal.Settings");

/// Joins what the portal says to what the desktop says of its touchpad.
class DesktopListener : public QObject {
public:
    DesktopListener(DesktopWatcher* watcher, const DesktopSettings& assumed)
        : QObject(watcher), m_watcher(watcher), m_assumed(assumed)
    {
        new BusSubscription(portalPath, portalInterface, "SettingChanged", this,
                            [this](const QDBusMessage& change) { noteChange(change.arguments()); });
        QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "ReadAll");
        askSessionBus(question << PortalSettings::groups(), this, [this](const QDBusMessage& all) { noteAll(all); });

        // To change it the player has to leave the window, so there is nothing to watch meanwhile.
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
            if (state == Qt::ApplicationActive)
                askAboutTouchpad();
        });
        askAboutTouchpad();
    }

private:
    void noteAll(const QDBusMessage& reply)
    {
        if (reply.signature() == "a{sa{sv}}") {
            const auto groups = qdbus_cast<QMap<QString, QVariantMap>>(reply.arguments().constFirst());
            for (auto group = groups.begin(); group != groups.end(); ++group) {
                for (auto setting = group->begin(); setting != group->end(); ++setting)
                    m_portal.note(group.key(), setting.key(), setting.value());
            }
        }
        m_portalAnswered = true;
        report();
    }

    void noteChange(const QVariantList& parts)
    {
        m_portal.note(parts.value(0).toString(), parts.value(1).toString(),
                      parts.value(2).value<QDBusVariant>().variant());
        report();
    }

    void askAboutTouchpad()
    {
        askForNaturalScrolling(this, [this](bool natural) {
            m_assumed.naturalScrolling = natural;
            report();
        });
    }

    void report()
    {
        // A report before the portal's answer could flash the wrong theme.
        const DesktopSettings settings = m_portal.over(m_assumed);
        if (m_portalAnswered && std::exchange(m_reported, settings) != settings)
            emit m_watcher->changed(settings);
    }

    DesktopWatcher* m_watcher;
    DesktopSettings m_assumed;
    PortalSettings m_portal;
    bool m_portalAnswered = false;
    std::optional<DesktopSettings> m_reported;
};

} // namespace

void DesktopWatcher::start(const DesktopSettings& assumed)
{
    new DesktopListener(this, assumed);
}

} // namespace twenty48::app::platform
