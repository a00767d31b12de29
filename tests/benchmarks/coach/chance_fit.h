#pragma once

#include "engine/coach/chance.h"

namespace twenty48::coach::bench {

struct Observation {
    ChanceMeasures measures{};
    bool happened = false;
};

/// By seeded gradient descent on the log-likelihood, with a slight pull toward zero.
ChanceModel fitChanceModel(std::span<const Observation> observations);

/// As the definition of a constant of that name.
void printModel(const char* name, const ChanceModel& model);

} // namespace twenty48::coach::bench
