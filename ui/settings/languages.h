#pragma once

#include <array>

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

} // namespace twenty48::ui
