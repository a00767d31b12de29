#include "ui/settings.h"

namespace twenty48::ui {

void Settings::setPreferences(const Preferences& preferences)
{
    if (preferences.keys != m_preferences.keys)
        m_keymap = Keymap(preferences.keys, m_keymap.layout());
    if (std::exchange(m_preferences, preferences) != preferences)
        emit changed();
}

void Settings::setDesktopPreferences(const DesktopPreferences& wishes)
{
    if (std::exchange(m_desktop, wishes) != wishes)
        emit changed();
}

void Settings::setKeyboardLayout(const KeyboardLayout& layout)
{
    if (layout == m_keymap.layout())
        return;
    m_keymap = Keymap(m_preferences.keys, layout);
    emit changed();
}

const Theme& Settings::theme() const
{
    const ThemeId plain = m_desktop.dark ? ThemeId::Dark : ThemeId::Light;
    return Theme::of(m_preferences.theme.value_or(m_desktop.highContrast ? ThemeId::HighContrast : plain));
}

qreal Settings::motionScale() const
{
    const AnimationSpeed wished = m_desktop.reducedMotion ? AnimationSpeed::Off : AnimationSpeed::Normal;
    switch (m_preferences.animation.value_or(wished)) {
    case AnimationSpeed::Off:
        return 0;
    case AnimationSpeed::Fast:
        return 0.6;
    case AnimationSpeed::Slow:
        return 2.2;
    case AnimationSpeed::Normal:
        break;
    }
    return 1;
}

} // namespace twenty48::ui
