#pragma once

#include "app/platform/desktop_settings.h"

#include <QMap>
#include <QStringList>
#include <QVariant>

namespace twenty48::app::platform {

/// What the settings portal has said, under the names that each desktop gives it.
class PortalSettings {
public:
    /// The groups to ask for.
    static QStringList groups();

    void note(const QString& group, const QString& key, const QVariant& value);
    /// `assumed` holds where the portal has said nothing.
    DesktopSettings over(DesktopSettings assumed) const;

private:
    QMap<QString, QVariantMap> m_groups;
};

} // namespace twenty48::app::platform
