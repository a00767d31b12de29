#pragma once

#include "engine/coach/review.h"
#include "engine/formats/formats.h"
#include "engine/history.h"
#include "engine/input_error.h"
#include "engine/race.h"

#include <QCoreApplication>
#include <QDate>
#include <QStringList>

namespace twenty48::ui {

/// Engine values in the player's language and locale.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString number(std::uint64_t value);
    static QString points(Score score) { return number(score.points()); }
    /// As on the board: without group separators.
    static QString tile(Tile value) { return QString::number(value.value()); }
    /// To one place.
    static QString decimal(double value);
    /// `share` is 0 to 1.
    static QString percent(double share);
    /// To two places, and never rounded up to certainty.
    static QString chance(double share);
    /// What a move gives up, such as "7%" or "0.04%".
    static QString price(double share);
    /// The same figure where it stands alone: "−7%".
    static QString loss(double share);
    static QString duration(Duration time);
    /// Such as "3 minutes".
    static QString timeLimit(std::chrono::seconds limit);
    /// Such as "4.07" or "1:04.07".
    static QString hundredths(Duration time);
    static QString dateAndTime(Timestamp time);
    static QString date(Timestamp time);
    /// The day of a daily game, which is the same in every time zone.
    static QDate dateOf(std::chrono::sys_days day);
    /// "Daily 7", or with its date if it is from before the first.
    static QString daily(std::chrono::sys_days day);
    /// Gold, silver or bronze for a daily game's top tile; nothing below 512.
    static QString medal(Tile top);
    static QString moveCount(std::size_t moves);
    static QString streak(int days);
    /// The parts that are not empty, with dots between them.
    static QString joined(QStringList parts);

    static QString direction(Direction towards);
    static QString arrow(Direction towards) { return QChar(u"←→↑↓"[indexOf(towards)]); }
    static QString size(Size sides);
    /// The size, and whatever differs from the classic rules.
    static QString rules(const Rules& variant);
    static QString rival(Rival who);
    /// Daily, strict, practice and the like.
    static QStringList tags(const GameSummary& game);
    static QString error(const InputError& fault);
    /// One sentence after another.
    static QString notes(const std::vector<formats::Note>& notes);
};

} // namespace twenty48::ui
