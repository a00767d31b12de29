#pragma once

#include "engine/history.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// A game's result, for someone who was not there.
class ShareWords {
    Q_DECLARE_TR_FUNCTIONS(ShareWords)

public:
    /// A few lines for a chat. Pasted into the game, they start the game of `code`.
    static QString message(const GameSummary& game, const QString& code, int dailyStreak = 0);

    /// The day, the rules, and whether it was strict, practice or imported.
    static QString kind(const GameSummary& game);
    /// Each kind of help that the game had, or that it had none. Empty where that cannot be vouched for.
    static QString help(const GameSummary& game);
    /// The moves made, and whether more may follow.
    static QString length(const GameSummary& game);
};

} // namespace twenty48::ui
