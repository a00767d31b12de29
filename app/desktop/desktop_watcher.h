#pragma once

#include "ui/settings.h"

#ifdef QT_DBUS_LIB
#include <QDBusMessage>
#endif

namespace twenty48::app {

/// Follows the desktop's colour scheme, contrast and reduced-motion settings, through the settings portal.
class DesktopWatcher : public QObject {
    Q_OBJECT

public:
    /// `assumed` stands until the desktop answers.
    explicit DesktopWatcher(const ui::DesktopWishes& assumed) : m_wishes(assumed) {}

    /// Never waits for an answer. `withoutPortal` is what holds if there is no portal to ask.
    void start(const ui::DesktopWishes& withoutPortal);
    void noteSetting(const QString& group, const QString& key, const QVariant& value);

signals:
    void changed(const twenty48::ui::DesktopWishes& wishes);

private:
    void apply(const QString& group, const QString& key, const QVariant& value);
#ifdef QT_DBUS_LIB
    Q_SLOT void onSettingChanged(const QDBusMessage& message);
#endif

    ui::DesktopWishes m_wishes;
    /// Desktops name reduced motion in several ways, and any one of them counts.
    QMap<QString, bool> m_motionWishes;
};

} // namespace twenty48::app
