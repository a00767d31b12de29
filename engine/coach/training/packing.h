#pragma once

#include "engine/coach/training/learning_table.h"

#include <string>

namespace twenty48::coach {

/// The body of the file that `Network` reads, in at most `maxBytes`. Weights count in steps of `unit` points.
/// Throws `WeightsError` if not even an empty network fits.
std::string packNetwork(const Model& model, float unit, std::size_t maxBytes);

/// The body of the file that `OutlookNetwork` reads.
std::string packOutlook(const Model& model);

} // namespace twenty48::coach
