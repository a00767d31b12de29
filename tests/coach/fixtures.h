#pragma once

#include "engine/coach/autoplay.h"
#include "engine/coach/review.h"

#include <QTemporaryDir>

namespace twenty48::testing {

inline constexpr const char* shippedWeights = TWENTY48_SOURCE_DIR "/resources/weights";

/// One for the whole process, since loading is slow in an unoptimised build.
const coach::Coach& shippedCoach();

std::filesystem::path pathIn(const QTemporaryDir& folder, const std::string& name = {});

Game coachedGame(const Rules& rules, Seed seed, std::size_t maxMoves, coach::Level level = coach::Level::Fast);
std::vector<coach::GradedMove> verdictsOf(const coach::Coach& coach, const Game& game);

/// Whether exactly the legal moves have values, and the move is the best of them.
bool fitsBoard(const coach::Advice& advice, const Board& board);

} // namespace twenty48::testing
