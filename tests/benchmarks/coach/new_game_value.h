#pragma once

#include "engine/coach/coach.h"

namespace twenty48::coach {

/// The coach's value for its best move, as a mean over all the ways to deal two tiles.
inline double valueOfNewGame(const Coach& coach, const Rules& rules, Level level = Level::Normal)
{
    const int cells = rules.size.cellCount();
    double mean = 0;
    for (int first = 0; first < 2 * cells; ++first) {
        for (int second = 0; second < 2 * cells; ++second) {
            if (first / 2 == second / 2)
                continue;
            Board board(rules.size);
            double chance = 1.0 / (cells * (cells - 1));
            for (const int choice : {first, second}) {
                board.tiles()[choice / 2] = choice % 2 == 0 ? tileTwo : tileFour;
                chance *= (choice % 2 == 0 ? 100 - rules.foursPercent : rules.foursPercent) / 100.0;
            }
            const Advice advice = coach.advise(board, rules, level);
            mean += chance * *advice.values[indexOf(*advice.move)];
        }
    }
    return mean;
}

} // namespace twenty48::coach
