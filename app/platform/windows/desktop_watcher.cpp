#include "app/platform/desktop_watcher.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QTimer>

#include <optional>
#include <string>
#include <utility>

#include <windows.h>

namespace twenty48::app::platform {
namespace {

std::optional<DWORD> userSetting(const std::wstring& group, const wchar_t* name)
{
    const std::wstring key = LR"(Software\Microsoft\Windows\CurrentVersion\)" + group;
    DWORD value = 0;
    DWORD size = sizeof value;
    const LSTATUS status = RegGetValueW(HKEY_CURRENT_USER, key.c_str(), name, RRF_RT_REG_DWORD, nullptr, &value, &size);
    return status == ERROR_SUCCESS ? std::optional(value) : std::nullopt;
}

quint32 systemColour(int element)
{
    const COLORREF colour = GetSysColor(element);
    return static_cast<quint32>(GetRValue(colour) << 16 | GetGValue(colour) << 8 | GetBValue(colour));
}

DesktopSettings settingsOver(DesktopSettings settings)
{
    if (const std::optional<DWORD> light = userSetting(LR"(Themes\Personalize)", L"AppsUseLightTheme"))
        settings.dark = *light == 0;
    if (const std::optional<DWORD> reversed = userSetting(L"PrecisionTouchPad", L"ScrollDirection"))
        settings.naturalScrolling = *reversed == 0;
    HIGHCONTRASTW contrast{};
    contrast.cbSize = sizeof contrast;
    if (SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0))
        settings.highContrast = (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0;
    if (settings.highContrast)
        settings.contrastColours = {systemColour(COLOR_WINDOW), systemColour(COLOR_WINDOWTEXT),
                                    systemColour(COLOR_HIGHLIGHT)};
    if (BOOL animates = TRUE; SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0))
        settings.reducedMotion = animates == FALSE;
    return settings;
}

/// Hears of changes as Windows tells them to every top-level window.
class SettingsListener : public QObject, public QAbstractNativeEventFilter {
public:
    SettingsListener(DesktopWatcher* watcher, const DesktopSettings& assumed)
        : QObject(watcher), m_watcher(watcher), m_assumed(assumed)
    {
        QCoreApplication::instance()->installNativeEventFilter(this);
        reportSoon();
    }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override
    {
        const UINT kind = static_cast<const MSG*>(message)->message;
        if (kind == WM_SETTINGCHANGE || kind == WM_THEMECHANGED || kind == WM_SYSCOLORCHANGE)
            reportSoon();
        return false;
    }

private:
    /// Not at once, since whoever sent the news waits for every window in turn.
    void reportSoon()
    {
        QTimer::singleShot(0, this, [this] {
            if (const DesktopSettings settings = settingsOver(m_assumed);
                std::exchange(m_reported, settings) != settings)
                emit m_watcher->changed(settings);
        });
    }

    DesktopWatcher* m_watcher;
    DesktopSettings m_assumed;
    std::optional<DesktopSettings> m_reported;
};

} // namespace

void DesktopWatcher::start(const DesktopSettings& assumed)
{
    new SettingsListener(this, assumed);
}

} // namespace twenty48::app::platform
