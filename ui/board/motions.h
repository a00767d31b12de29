#pragma once

#include "engine/transition.h"
#include "ui/board/board_scene.h"

#include <QParallelAnimationGroup>

#include <memory>

/// Each function settles the scene on a board, and returns the animations that lead on from it. They are only a
/// picture: whenever one ends or is dropped, settling the scene puts it right.
namespace twenty48::ui::motions {

using Motion = std::unique_ptr<QParallelAnimationGroup>;

/// From the start of a step until its merges have landed.
Duration landingTime();

Motion step(BoardScene& scene, const Step& played);
/// The step backwards: the spawn shrinks, merges split, and the tiles slide home.
Motion undo(BoardScene& scene, const Step& played);
/// For a blocked move.
Motion nudge(BoardScene& scene, const Board& board, Direction direction);
/// The tiles of a new board grow in.
Motion deal(BoardScene& scene, const Board& board);
/// Like `step`, and then confetti from the top tile.
Motion winningStep(BoardScene& scene, const Step& played);
/// Round a tile of the step that has just begun, once it has landed. It leaves the scene's tiles alone.
Motion flourish(BoardScene& scene, Cell cell, Tile tile);

} // namespace twenty48::ui::motions
