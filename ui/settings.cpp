#include "ui/settings.h"

namespace twenty48::ui {
namespace {

/// Each in the order of its enumeration.
constexpr std::array themeNames{"light", "dark", "high-contrast", "colour-blind"};
constexpr std::array speedNames{"off", "fast", "normal", "slow"};
constexpr std::array paletteNames{"spectrum", "warm", "sea", "forest", "sweets", "neon"};
constexpr std::array rivalNames{"none", "best", "friend", "level-1", "level-2", "level-3", "level-4", "level-5"};
static_assert(themeNames.size() == allThemes.size() && paletteNames.size() == allPalettes.size());

constexpr auto switchNames = std::to_array<std::pair<const char*, bool Preferences::*>>({
    {"show-clock", &Preferences::showClock},
    {"hide-rival", &Preferences::hideRival},
    {"show-direction-buttons", &Preferences::showDirectionButtons},
    {"warn-of-blunders", &Preferences::warnOfBlunders},
    {"repeat-held-keys", &Preferences::repeatHeldKeys},
    {"reverse-trackpad", &Preferences::reverseTrackpad},
    {"play-sounds", &Preferences::playSounds},
});

template <typename Choice>
QString nameOfChoice(std::optional<Choice> choice, std::span<const char* const> names)
{
    return choice ? names[static_cast<std::size_t>(*choice)] : "system";
}

template <typename Choice>
std::optional<Choice> choiceNamed(const QString& name, std::span<const char* const> names)
{
    const auto found = std::ranges::find_if(names, [&](const char* each) { return name == each; });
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
                                  {"palette", nameOfChoice(std::optional(palette), paletteNames)},
                                  {"rival", nameOfChoice(rival, rivalNames)},
                                  {"language", language},
                                  {"volume", QString::number(volume)},
                                  {"autoplay-speed", QString::number(autoplaySpeed)}};
    QStringList colours;
    for (const auto& [tile, colour] : tileColours)
        colours << QString::number(tile.rank()) + colour.name();
    values["tile-colours"] = colours.join(' ');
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
    preferences.palette = choiceNamed<TileSet>(values["palette"], paletteNames).value_or(preferences.palette);
    for (const QString& entry : values["tile-colours"].split(' ')) {
        const int rank = entry.section('#', 0, 0).toInt();
        if (const QColor colour('#' + entry.section('#', 1)); colour.isValid() && rank > 0 && rank <= Tile::maxRank)
            preferences.tileColours[Tile::fromRank(rank)] = colour.rgb();
    }
    preferences.rival = choiceNamed<Rival>(values["rival"], rivalNames);
    preferences.language = values["language"];
    if (values.contains("volume"))
        preferences.volume = std::clamp(values["volume"].toInt(), 0, fullVolume);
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

void Settings::setPreferences(const Preferences& preferences)
{
    if (preferences.keys != m_preferences.keys)
        m_keymap = Keymap(preferences.keys, m_keymap.layout());
    if (std::exchange(m_preferences, preferences) != preferences)
        takeChange();
}

void Settings::setDesktopPreferences(const DesktopPreferences& wishes)
{
    if (std::exchange(m_desktop, wishes) != wishes)
        takeChange();
}

void Settings::setKeyboardLayout(const KeyboardLayout& layout)
{
    if (layout == m_keymap.layout())
        return;
    m_keymap = Keymap(m_preferences.keys, layout);
    emit changed();
}

void Settings::takeChange()
{
    const ThemeId plain = m_desktop.dark ? ThemeId::Dark : ThemeId::Light;
    const ThemeId id = m_preferences.theme.value_or(m_desktop.highContrast ? ThemeId::HighContrast : plain);
    m_theme = Theme::of(id).withTiles(m_preferences.palette, m_preferences.tileColours);
    if (id == ThemeId::HighContrast && m_desktop.contrastColours)
        m_theme = m_theme.inColours(*m_desktop.contrastColours);
    else if (id == ThemeId::HighContrast && !m_preferences.theme && !m_desktop.dark)
        m_theme = m_theme.inColours({Qt::white, Qt::black, Qt::black});
    emit changed();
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
