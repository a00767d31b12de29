#include "app/desktop/desktop_watcher.h"

#ifdef QT_DBUS_LIB
#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace twenty48::app {
namespace {

constexpr QLatin1String appearanceGroup("org.freedesktop.appearance");
constexpr QLatin1String gnomeGroup("org.gnome.desktop.interface");
constexpr QLatin1String kdeGroup("org.kde.kdeglobals.KDE");

} // namespace

void DesktopWatcher::apply(const QString& group, const QString& key, const QVariant& value)
{
    if (group == appearanceGroup && key == "color-scheme")
        m_wishes.dark = value.toInt() == 1;
    else if (group == appearanceGroup && key == "contrast")
        m_wishes.highContrast = value.toInt() == 1;
    else if (group == appearanceGroup && key == "reduced-motion")
        m_motionWishes[key] = value.toInt() == 1;
    else if (group == gnomeGroup && key == "enable-animations")
        m_motionWishes[key] = !value.toBool();
    else if (group == kdeGroup && key == "AnimationDurationFactor")
        m_motionWishes[key] = value.toDouble() == 0;
    else
        return;
    m_wishes.reducedMotion = m_motionWishes.values().contains(true);
}

void DesktopWatcher::noteSetting(const QString& group, const QString& key, const QVariant& value)
{
    apply(group, key, value);
    emit changed(m_wishes);
}

#ifdef QT_DBUS_LIB

void DesktopWatcher::start(const ui::DesktopWishes& withoutPortal)
{
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString interface = "org.freedesktop.portal.Settings";
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, path, interface, "SettingChanged", this, SLOT(onSettingChanged(QDBusMessage)));

    QDBusMessage question = QDBusMessage::createMethodCall(service, path, interface, "ReadAll");
    question << QStringList{appearanceGroup, gnomeGroup, kdeGroup};
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    const auto takeAnswer = [this, call, withoutPortal] {
        call->deleteLater();
        m_wishes = withoutPortal;
        if (!call->isError() && call->reply().signature() == "a{sa{sv}}") {
            const auto groups = qdbus_cast<QMap<QString, QVariantMap>>(call->reply().arguments().constFirst());
            for (auto group = groups.begin(); group != groups.end(); ++group) {
                for (auto setting = group->begin(); setting != group->end(); ++setting)
                    apply(group.key(), setting.key(), setting.value());
            }
        }
        emit changed(m_wishes);
    };
    if (bus.isConnected())
        connect(call, &QDBusPendingCallWatcher::finished, this, takeAnswer);
    else
        takeAnswer();
}

void DesktopWatcher::onSettingChanged(const QDBusMessage& message)
{
    const QVariantList parts = message.arguments();
    noteSetting(parts.value(0).toString(), parts.value(1).toString(), parts.value(2).value<QDBusVariant>().variant());
}

#else

void DesktopWatcher::start(const ui::DesktopWishes& withoutPortal)
{
    emit changed(withoutPortal);
}

#endif

} // namespace twenty48::app
