#pragma once

#include "engine/coach/evaluation/network_kind.h"
#include "engine/coach/training/learning_table.h"

#include <filesystem>

namespace twenty48::coach {

/// Throws `WeightsError`.
void saveCheckpoint(const std::filesystem::path& path, NetworkKind kind, const Model& model);

/// Fills an untrained `model` of the right size. Throws `WeightsError`.
void loadCheckpoint(const std::filesystem::path& path, NetworkKind kind, Model& model);

} // namespace twenty48::coach
