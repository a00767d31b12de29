#pragma once

#include "engine/formats/formats.h"

#include <QStringList>

namespace twenty48::app {

/// What other 2048 programs have left in this user's folders.
struct NeighbourData {
    /// Names of the programs.
    QStringList programs;
    std::vector<formats::Contents> contents;
};

/// Only reads, and passes over files that it cannot understand. No game or score is given twice.
NeighbourData findNeighbourData();

} // namespace twenty48::app
