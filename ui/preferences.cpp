#include "ui/preferences.h"

namespace twenty48::ui {
namespace {

constexpr std::array themeNames{"light", "dark", "high-contrast", "colour-blind"};
constexpr std::array speedNames{"off", "fast", "normal", "slow"};
constexpr auto switchNames = std::to_array<std::pair<const char*, bool Preferences::*>>({
    {"show-clock", &Preferences::showClock},
    {"show-direction-buttons", &Preferences::showDirectionButtons},
    {"warn-of-blunders", &Preferences::warnOfBlunders},
    {"repeat-held-keys", &Preferences::repeatHeldKeys},
    {"reverse-trackpad", &Preferences::reverseTrackpad},
});

template <typename Choice>
QString nameOfChoice(std::optional<Choice> choice, std::span<const char* const> names)
{
    return choice ? names[static_cast<std::size_t>(*choice)] : "system";
}

template <typename Choice>
std::optional<Choice> choiceNamed(const QString& name, std::span<const char* const> names)
{
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Choice>(found - names.begin()));
}

QString keySettingFor(const CommandInfo& info)
{
    return QStringLiteral("key/") + info.name;
}

} // namespace

Duration Preferences::autoplayPace() const
{
    constexpr std::array<int, fastestAutoplay + 1> milliseconds{700, 300, 140, 60, 16, 0};
    return Duration(milliseconds[autoplaySpeed]);
}

QMap<QString, QString> Preferences::toValues() const
{
    QMap<QString, QString> values{{"theme", nameOfChoice(theme, themeNames)},
                                  {"animation", nameOfChoice(animation, speedNames)},
                                  {"language", language},
                                  {"autoplay-speed", QString::number(autoplaySpeed)}};
    for (const auto& [name, member] : switchNames)
        values[name] = this->*member ? "yes" : "no";
    for (const CommandInfo& info : allCommands()) {
        const auto key = keys.custom().find(info.command);
        values[keySettingFor(info)] = key == keys.custom().end() ? QString() : QKeySequence(key->second).toString();
    }
    return values;
}

Preferences Preferences::fromValues(const QMap<QString, QString>& values)
{
    Preferences preferences;
    preferences.theme = choiceNamed<ThemeId>(values["theme"], themeNames);
    preferences.animation = choiceNamed<AnimationSpeed>(values["animation"], speedNames);
    preferences.language = values["language"];
    if (values.contains("autoplay-speed"))
        preferences.autoplaySpeed = std::clamp(values["autoplay-speed"].toInt(), 0, fastestAutoplay);
    for (const auto& [name, member] : switchNames)
        preferences.*member = values[name] == "yes";
    for (const CommandInfo& info : allCommands()) {
        const QKeySequence key(values[keySettingFor(info)], QKeySequence::PortableText);
        if (!key.isEmpty() && key[0].key() != Qt::Key_unknown)
            preferences.keys.bind(info.command, key[0]);
    }
    return preferences;
}

} // namespace twenty48::ui
