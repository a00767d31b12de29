#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace twenty48 {

/// English text with the places %1 to %9. Write it as `Phrase("Input", "...")` with both literals in place:
/// Qt Linguist collects it in that form, so the window can translate what the engine reports.
struct Phrase {
    constexpr Phrase(const char* translationContext, const char* english) : context(translationContext), text(english)
    {
    }

    const char* context;
    const char* text;
};

/// Where in a text a fault is, counted from 1. Zero means unknown.
struct Place {
    std::size_t line = 0;
    std::size_t column = 0;
};

/// Input that the engine refuses. `what()` is one English line with the place and the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(Phrase cause, std::vector<std::string> arguments = {}, Place place = {});

    Phrase cause() const { return m_cause; }
    const std::vector<std::string>& arguments() const { return m_arguments; }
    Place place() const { return m_place; }

    /// The same fault, found at `where`.
    InputError at(Place where) const { return InputError(m_cause, m_arguments, where); }

private:
    Phrase m_cause;
    std::vector<std::string> m_arguments;
    Place m_place;
};

/// Puts `arguments` into the places %1 to %9 in one pass, so an argument is never read as a place.
std::string fillPlaces(std::string_view pattern, const std::vector<std::string>& arguments);

} // namespace twenty48
