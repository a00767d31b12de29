#include "app/platform/desktop_watcher.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QGuiApplication>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace twenty48::app::platform {
namespace {

constexpr QLatin1String portalService("org.freedesktop.portal.Desktop");
constexpr QLatin1String portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1String portalInterface("org.freedesktop.portal.Settings");

constexpr QLatin1String appearanceGroup("org.freedesktop.appearance");
constexpr QLatin1String gnomeGroup("org.gnome.desktop.interface");
constexpr QLatin1String gnomeAccessibilityGroup("org.gnome.desktop.a11y.interface");
constexpr QLatin1String kdeGroup("org.kde.kdeglobals.KDE");

/// What the settings portal has said, by group and key.
using PortalSettings = QMap<QString, QVariantMap>;
using ScrollingAnswer = std::function<void(bool natural)>;

/// `assumed` holds where the portal has said nothing.
DesktopSettings settingsFrom(const PortalSettings& portal, DesktopSettings assumed)
{
    const QVariantMap appearance = portal.value(appearanceGroup);
    if (const QVariant scheme = appearance.value("color-scheme"); scheme.isValid())
        assumed.dark = scheme.toInt() == 1;

    // GNOME 43 has only its own name for it.
    const QVariant contrast = appearance.value("contrast");
    const QVariant gnomeContrast = portal.value(gnomeAccessibilityGroup).value("high-contrast");
    if (contrast.isValid() || gnomeContrast.isValid())
        assumed.highContrast = contrast.toInt() == 1 || gnomeContrast.toBool();

    // KDE tells of a change only as `reduced-motion`, so beside that its own factor may be out of date.
    const QVariant reduced = appearance.value("reduced-motion");
    const QVariant kdeFactor = portal.value(kdeGroup).value("AnimationDurationFactor");
    const QVariant gnomeAnimates = portal.value(gnomeGroup).value("enable-animations");
    if (reduced.isValid())
        assumed.reducedMotion = reduced.toInt() == 1;
    else if (kdeFactor.isValid())
        assumed.reducedMotion = kdeFactor.toDouble() == 0;
    if (gnomeAnimates.isValid() && !gnomeAnimates.toBool())
        assumed.reducedMotion = true;
    return assumed;
}

/// Never waits. Unless `context` has gone, `answer` gets the reply, or an error if there is no bus or no such service.
void askSessionBus(const QDBusMessage& question, QObject* context,
                   const std::function<void(const QDBusMessage&)>& answer)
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

void askGnome(QObject* context, const ScrollingAnswer& answer)
{
    auto* tool = new QProcess(context);
    QObject::connect(tool, &QProcess::errorOccurred, tool, &QObject::deleteLater);
    QObject::connect(tool, &QProcess::finished, context, [tool, answer] {
        tool->deleteLater();
        if (const QByteArray value = tool->readAllStandardOutput().trimmed(); value == "true" || value == "false")
            answer(value == "true");
    });
    tool->start("gsettings", {"get", "org.gnome.desktop.peripherals.touchpad", "natural-scroll"});
}

/// Where KDE keeps it on X11, in a group for each touchpad.
bool kdeFileSaysNatural()
{
    const QSettings file(QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "touchpadxlibinputrc"),
                         QSettings::IniFormat);
    return std::ranges::any_of(
        file.allKeys(), [&](const QString& key) { return key.endsWith("/naturalScroll") && file.value(key).toBool(); });
}

void askKWinForProperties(const QString& path, const QString& interface, QObject* context,
                          const std::function<void(const QVariantMap&)>& answer)
{
    QDBusMessage question =
        QDBusMessage::createMethodCall("org.kde.KWin", path, "org.freedesktop.DBus.Properties", "GetAll");
    askSessionBus(question << interface, context, [answer](const QDBusMessage& reply) {
        answer(reply.signature() == "a{sv}" ? qdbus_cast<QVariantMap>(reply.arguments().constFirst()) : QVariantMap());
    });
}

/// KWin has input devices only on Wayland.
void askKde(QObject* context, const ScrollingAnswer& answer)
{
    const QString devices = "/org/kde/KWin/InputDevice";
    askKWinForProperties(devices, "org.kde.KWin.InputDeviceManager", context, [=](const QVariantMap& manager) {
        const QStringList names = manager.value("devicesSysNames").toStringList();
        if (names.isEmpty())
            answer(kdeFileSaysNatural());
        for (const QString& name : names) {
            askKWinForProperties(devices + '/' + name, "org.kde.KWin.InputDevice", context,
                                 [answer](const QVariantMap& device) {
                                     if (device.value("touchpad").toBool())
                                         answer(device.value("naturalScroll").toBool());
                                 });
        }
    });
}

/// Asks GNOME or KDE itself, since neither one's portal offers the touchpad's settings. Other desktops give no answer.
void askForNaturalScrolling(QObject* context, const ScrollingAnswer& answer)
{
    const QStringList desktops = qEnvironmentVariable("XDG_CURRENT_DESKTOP").split(':');
    if (desktops.contains("GNOME"))
        askGnome(context, answer);
    else if (desktops.contains("KDE"))
        askKde(context, answer);
}

/// Joins what the portal says to what the desktop says of its touchpad.
class DesktopListener : public QObject {
    Q_OBJECT

public:
    DesktopListener(DesktopWatcher* watcher, const DesktopSettings& assumed)
        : QObject(watcher), m_watcher(watcher), m_assumed(assumed)
    {
        QDBusConnection::sessionBus().connect({}, portalPath, portalInterface, "SettingChanged", this,
                                              SLOT(noteChange(QDBusMessage)));
        QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "ReadAll");
        question << QStringList{appearanceGroup, gnomeGroup, gnomeAccessibilityGroup, kdeGroup};
        askSessionBus(question, this, [this](const QDBusMessage& reply) {
            if (reply.signature() == "a{sa{sv}}")
                m_portal = qdbus_cast<PortalSettings>(reply.arguments().constFirst());
            m_portalAnswered = true;
            report();
        });

        // To change the touchpad's setting the player has to leave the window, so there is nothing to watch meanwhile.
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
            if (state == Qt::ApplicationActive)
                askAboutTouchpad();
        });
        askAboutTouchpad();
    }

private:
    Q_SLOT void noteChange(const QDBusMessage& change)
    {
        const QVariantList parts = change.arguments();
        m_portal[parts.value(0).toString()][parts.value(1).toString()] = parts.value(2).value<QDBusVariant>().variant();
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
        const DesktopSettings settings = settingsFrom(m_portal, m_assumed);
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

#include "desktop_watcher.moc"
