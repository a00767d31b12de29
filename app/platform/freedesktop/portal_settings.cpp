#include "app/platform/freedesktop/portal_settings.h"

namespace twenty48::app::platform {
namespace {

constexpr QLatin1String appearanceGroup("org.freedesktop.appearance");
constexpr QLatin1String gnomeGroup("org.gnome.desktop.interface");
constexpr QLatin1String gnomeAccessibilityGroup("org.gnome.desktop.a11y.interface");
constexpr QLatin1String kdeGroup("org.kde.kdeglobals.KDE");

} // namespace

QStringList PortalSettings::groups()
{
    return {appearanceGroup, gnomeGroup, gnomeAccessibilityGroup, kdeGroup};
}

void PortalSettings::note(const QString& group, const QString& key, const QVariant& value)
{
    m_groups[group][key] = value;
}

DesktopSettings PortalSettings::over(DesktopSettings assumed) const
{
    const QVariantMap appearance = m_groups.value(appearanceGroup);
    if (const QVariant scheme = appearance.value("color-scheme"); scheme.isValid())
        assumed.dark = scheme.toInt() == 1;

    // GNOME 43 has only its own name for it.
    const QVariant contrast = appearance.value("contrast");
    const QVariant gnomeContrast = m_groups.value(gnomeAccessibilityGroup).value("high-contrast");
    if (contrast.isValid() || gnomeContrast.isValid())
        assumed.highContrast = contrast.toInt() == 1 || gnomeContrast.toBool();

    // KDE tells of a change only as `reduced-motion`, so beside that its own factor may be out of date.
    const QVariant reduced = appearance.value("reduced-motion");
    const QVariant kdeFactor = m_groups.value(kdeGroup).value("AnimationDurationFactor");
    const QVariant gnomeAnimates = m_groups.value(gnomeGroup).value("enable-animations");
    if (reduced.isValid())
        assumed.reducedMotion = reduced.toInt() == 1;
    else if (kdeFactor.isValid())
        assumed.reducedMotion = kdeFactor.toDouble() == 0;
    if (gnomeAnimates.isValid() && !gnomeAnimates.toBool())
        assumed.reducedMotion = true;
    return assumed;
}

} // namespace twenty48::app::platform
