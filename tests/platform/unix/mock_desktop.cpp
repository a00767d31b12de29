#include "tests/platform/unix/mock_desktop.h"

#include "tests/support/suite.h"

#include <QDBusMessage>
#include <QDBusMetaType>

namespace twenty48::testing {
namespace {

constexpr std::array mockedServices{"org.freedesktop.portal.Desktop", "org.kde.KWin"};

} // namespace

PrivateBus::PrivateBus()
{
    const QString config = m_folder.filePath("bus.conf");
    writeFile(config, "<busconfig><listen>unix:dir=" + m_folder.path().toUtf8() +
                          "</listen><policy context='default'><allow own='*'/><allow send_destination='*'/>"
                          "<allow receive_sender='*'/></policy></busconfig>");
    // The bus lasts until its standard input closes, so a crash leaves none behind.
    m_session.start("dbus-run-session", {"--config-file", config, "sh", "-c", "echo $DBUS_SESSION_BUS_ADDRESS; cat"});
    while (!m_session.canReadLine()) {
        if (!m_session.waitForReadyRead())
            qFatal("dbus-run-session did not start: %s", qPrintable(m_session.errorString()));
    }
    qputenv("DBUS_SESSION_BUS_ADDRESS", m_session.readLine().trimmed());
}

PrivateBus::~PrivateBus()
{
    m_session.closeWriteChannel();
    m_session.waitForFinished();
}

MockDesktop::MockDesktop(Settings portal, Settings kwin)
    : m_portal(std::move(portal)),
      m_kwin(std::move(kwin)),
      m_bus(QDBusConnection::connectToBus(qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"), "mock"))
{
    qDBusRegisterMetaType<Settings>();
    m_bus.registerVirtualObject("/org", this, QDBusConnection::SubPath);
    for (const char* service : mockedServices) {
        if (!m_bus.registerService(service))
            qFatal("cannot offer %s", service);
    }
}

MockDesktop::~MockDesktop()
{
    for (const char* service : mockedServices)
        m_bus.unregisterService(service);
    m_bus.unregisterObject("/org", QDBusConnection::UnregisterTree);
}

void MockDesktop::announce(const QString& group, const QString& key, const QVariant& value)
{
    QDBusMessage change = QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                     "org.freedesktop.portal.Settings", "SettingChanged");
    m_bus.send(change << group << key << QVariant::fromValue(QDBusVariant(value)));
}

bool MockDesktop::handleMessage(const QDBusMessage& message, const QDBusConnection& connection)
{
    if (message.member() == "GetAll" && m_kwin.contains(message.path()))
        return connection.send(message.createReply(m_kwin.value(message.path())));
    if (message.member() != "ReadAll")
        return connection.send(message.createErrorReply(QDBusError::UnknownObject, message.path()));
    Settings asked;
    for (const QString& group : message.arguments().value(0).toStringList())
        asked[group] = m_portal.value(group);
    return connection.send(message.createReply(QVariant::fromValue(asked)));
}

} // namespace twenty48::testing
