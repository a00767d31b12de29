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
    /// By how much the best was beaten, or else what it is.
    static QString margin(const GameResult& result);
    static QString place(const GameResult& result);
    static QString shortPlace(const GameResult& result);
    static QString accuracy(const GameResult& result);
    static QString accuracyCaption(const GameResult& result);
    /// The fullest telling first.
    static QStringList stories(const GameResult& result);

    /// For screen readers: what is known at once, and what the report adds.
    static QString spokenScore(const GameResult& result);
    static QString spokenReport(const GameResult& result);
};

} // namespace twenty48::ui
