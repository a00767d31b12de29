#pragma once

#include <QDBusConnection>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QTemporaryDir>

namespace twenty48::testing {

/// A session bus of this process's own, which starts no services. Make it before anything uses the bus.
class PrivateBus {
public:
    PrivateBus();
    ~PrivateBus();
    Q_DISABLE_COPY_MOVE(PrivateBus)

private:
    QTemporaryDir m_folder;
    QProcess m_session;
};

/// Stands in for the settings portal and for KWin.
class MockDesktop : public QDBusVirtualObject {
public:
    /// By group for the portal, and by path for KWin.
    using Settings = QMap<QString, QVariantMap>;

    explicit MockDesktop(Settings portal, Settings kwin = {});
    ~MockDesktop() override;

    void announce(const QString& group, const QString& key, const QVariant& value);

private:
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& connection) override;

    const Settings m_portal;
    const Settings m_kwin;
    QDBusConnection m_bus;
};

} // namespace twenty48::testing
