#include "engine/input_error.h"

#include <utility>

namespace twenty48 {
namespace {

std::string placePrefix(Place place)
{
    if (place.line == 0)
        return {};
    const std::string line = "line " + std::to_string(place.line);
    return place.column == 0 ? line + ": " : line + ", column " + std::to_string(place.column) + ": ";
}

} // namespace

InputError::InputError(Phrase cause, std::vector<std::string> arguments, Place place)
    : std::runtime_error(placePrefix(place) + fillPlaces(cause.text, arguments)),
      m_cause(cause),
      m_arguments(std::move(arguments)),
      m_place(place)
{
}

std::string fillPlaces(std::string_view pattern, const std::vector<std::string>& arguments)
{
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool marked = pattern[at] == '%' && at + 1 < pattern.size();
        const std::size_t argument = marked ? static_cast<std::size_t>(pattern[at + 1] - '1') : arguments.size();
        if (argument < arguments.size()) {
            text += arguments[argument];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace twenty48
