#include "engine/formats/readers.h"

namespace twenty48::formats {

std::optional<ForeignScore> readQtScore(const Text& text)
{
    std::optional<std::string_view> general;
    bool inGeneral = true; // QSettings counts keys above any section as general too.
    std::string_view rest = text.all();
    for (std::string_view line = takeLine(rest); !line.empty(); line = takeLine(rest)) {
        if (line.starts_with('[')) {
            inGeneral = line == "[General]";
            general = inGeneral ? line : general;
        } else if (inGeneral && trimmed(takeUntil(line, '=')) == "bestScore") {
            std::string_view value = trimmed(line);
            if (value.size() > 2 && value.starts_with('"') && value.ends_with('"'))
                value = value.substr(1, value.size() - 2);
            return ForeignScore{Rules(), Score(text.number(value, 0, Score::maxPoints))};
        }
    }
    if (general)
        throw missingEntry("bestScore").at(text.placeOf(*general));
    return std::nullopt;
}

} // namespace twenty48::formats
