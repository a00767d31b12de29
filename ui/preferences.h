#pragma once

#include "ui/commands/keymap.h"
#include "ui/style/theme.h"

#include <QMap>

namespace twenty48::ui {

enum class AnimationSpeed : std::uint8_t { Off, Fast, Normal, Slow };

struct Preferences {
    static constexpr int fastestAutoplay = 5;
    static constexpr int fullVolume = 100;

    /// Nothing, in this and the next, follows the desktop.
    std::optional<ThemeId> theme;
    std::optional<AnimationSpeed> animation;
    /// Such as "de" or "zh_TW"; empty follows the system.
    QString language;
    bool showClock = false;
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

} // namespace twenty48::ui
