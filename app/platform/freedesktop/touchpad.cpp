#include "app/platform/freedesktop/touchpad.h"

#include "app/platform/freedesktop/session_bus.h"

#include <QDBusArgument>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>

namespace twenty48::app::platform {
namespace {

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

} // namespace

void askForNaturalScrolling(QObject* context, const ScrollingAnswer& answer)
{
    const QStringList desktops = qEnvironmentVariable("XDG_CURRENT_DESKTOP").split(':');
    if (desktops.contains("GNOME"))
        askGnome(context, answer);
    else if (desktops.contains("KDE"))
        askKde(context, answer);
}

} // namespace twenty48::app::platform
