#pragma once

#include "app/common/files.h"
#include "engine/formats/formats.h"
#include "engine/input_error.h"
#include "tests/support/suite.h"

#include <QString>

namespace twenty48::testing {

inline std::string fixture(const char* name)
{
    return readFile(dataPath(name)).toStdString();
}

/// As the programs read a file.
inline formats::Contents contentsOf(std::string_view bytes, std::string_view name = {})
{
    return formats::readAnything(app::decodedText(QByteArrayView(bytes).toByteArray()), {name, bytes});
}

/// The message that refuses `bytes`, or "accepted".
inline QString faultIn(std::string_view bytes)
{
    try {
        contentsOf(bytes);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

inline Record recordIn(std::string_view bytes)
{
    return contentsOf(bytes).record.value();
}

inline std::string replaced(std::string text, std::string_view old, std::string_view fresh)
{
    return text.replace(text.find(old), old.size(), fresh);
}

} // namespace twenty48::testing
