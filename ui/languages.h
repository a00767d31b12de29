#pragma once

#include <array>

namespace twenty48::ui {

struct Language {
    /// As in the name of its translation file.
    const char* code;
    const char* ownName;
};

inline constexpr auto allLanguages = std::to_array<Language>({
    {"en", "English"},
    {"de", "Deutsch"},
    {"es", "Español"},
    {"fr", "Français"},
    {"ja", "日本語"},
    {"zh_CN", "简体中文"},
    {"zh_TW", "繁體中文"},
});

} // namespace twenty48::ui
