#pragma once

#include "engine/race.h"
#include "ui/commands/keymap.h"
#include "ui/style/theme.h"

#include <QMap>
#include <QObject>

namespace twenty48::ui {

struct Language {
    /// As in the name of its translation file.
    const char* code;
    const char* ownName;
    /// Chinese and Japanese draw the same characters differently, and Qt would pick a font by the system's language.
    /// These are the fonts of Linux and Windows.
    std::array<const char*, 2> hanFonts = {};
};

inline constexpr auto allLanguages = std::to_array<Language>({
    {"en", "English"},
    {"de", "Deutsch"},
    {"es", "Español"},
    {"fr", "Français"},
    {"ja", "日本語", {"Noto Sans CJK JP", "Yu Gothic UI"}},
    {"zh_CN", "简体中文", {"Noto Sans CJK SC", "Microsoft YaHei UI"}},
    {"zh_TW", "繁體中文", {"Noto Sans CJK TC", "Microsoft JhengHei UI"}},
});

enum class AnimationSpeed : std::uint8_t { Off, Fast, Normal, Slow };

struct Preferences {
    static constexpr int fastestAutoplay = 5;
    static constexpr int fullVolume = 100;

    /// Nothing, in this and the next, follows the desktop.
    std::optional<ThemeId> theme;
    std::optional<AnimationSpeed> animation;
    TileSet palette = TileSet::Spectrum;
    /// The player's own, over any palette.
    TileColours tileColours;
    /// Nothing is the player's best in a sprint, and no rival in other games.
    std::optional<Rival> rival;
    /// Such as "de" or "zh_TW"; empty follows the system.
    QString language;
    bool showClock = false;
    bool hideRival = false;
    bool showDirectionButtons = false;
    bool warnOfBlunders = false;
    bool repeatHeldKeys = false;
    bool reverseTrackpad = false;
    bool playSounds = false;
    /// 0 to `fullVolume`.
    int volume = 70;
    /// 0 to `fastestAutoplay`.
    int autoplaySpeed = 1;
    KeyBindings keys;

    /// Zero is flat out.
    Duration autoplayPace() const;

    QMap<QString, QString> toValues() const;
    /// Missing and unknown values keep their defaults.
    static Preferences fromValues(const QMap<QString, QString>& values);

    bool operator==(const Preferences&) const = default;
};

/// What the desktop asks of all programs.
struct DesktopPreferences {
    bool dark = false;
    bool highContrast = false;
    bool reducedMotion = false;
    /// Content follows the fingers on a trackpad.
    bool naturalScrolling = false;
    /// Where the desktop's high contrast has colours of its own.
    std::optional<ContrastColours> contrastColours = {};

    bool operator==(const DesktopPreferences&) const = default;
};

/// The player's preferences, resolved against the desktop's wishes and the keyboard's layout.
class Settings : public QObject {
    Q_OBJECT

public:
    const Preferences& preferences() const { return m_preferences; }
    void setPreferences(const Preferences& preferences);
    const DesktopPreferences& desktopPreferences() const { return m_desktop; }
    void setDesktopPreferences(const DesktopPreferences& wishes);
    void setKeyboardLayout(const KeyboardLayout& layout);

    template <typename Value>
    void set(Value Preferences::* field, const std::type_identity_t<Value>& value)
    {
        Preferences edited = m_preferences;
        edited.*field = value;
        setPreferences(edited);
    }

    const Keymap& keymap() const { return m_keymap; }
    const Theme& theme() const { return m_theme; }
    /// Multiplies the length of every animation; 0 means none.
    qreal motionScale() const;

signals:
    void changed();

private:
    void takeChange();

    Preferences m_preferences;
    DesktopPreferences m_desktop;
    Keymap m_keymap;
    Theme m_theme = Theme::of(ThemeId::Light);
};

} // namespace twenty48::ui
