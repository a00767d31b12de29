#pragma once

#include "ui/play/game_result.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// The texts of the result card. One that does not apply is empty.
class ResultWords {
    Q_DECLARE_TR_FUNCTIONS(ResultWords)

public:
    static QString newBest(const Facts& facts);
    static QString headline(const GameResult& result);
    static QString detail(const GameResult& result);
    /// How the last game's goal fared; or, at a win, what it took.
    static QString lookBack(const GameResult& result);
    static bool metGoal(const GameResult& result);
    static QString nextGoal(const GameResult& result);

    /// For screen readers: what is known at once, and what the review adds.
    static QString spokenScore(const GameResult& result);
    static QString spokenGoal(const GameResult& result);

private:
    static QString place(const GameResult& result);
};

} // namespace twenty48::ui
