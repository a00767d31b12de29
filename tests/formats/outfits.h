#pragma once

#include "tests/formats/dressing.h"

namespace twenty48::testing {

/// One way to lay a board out. A common one is listed twice.
struct Outfit {
    const char* name;
    QStringList (*put)(Dressing& dressing, const Board& board);
};

QList<Outfit> writtenOutfits();
QList<Outfit> terminalOutfits();
QList<Outfit> awkwardOutfits();

} // namespace twenty48::testing
