#include "ui/words.h"

#include "engine/formats/values.h"

#include <QDateTime>
#include <QLocale>

namespace twenty48::ui {
namespace {

QDateTime localTimeOf(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

QString translated(Phrase phrase, const std::vector<std::string>& arguments)
{
    const QString pattern = QCoreApplication::translate(phrase.context, phrase.text);
    return QString::fromStdString(fillPlaces(pattern.toStdString(), arguments));
}

} // namespace

QString Words::number(std::uint64_t value)
{
    return QLocale().toString(static_cast<qulonglong>(value));
}

QString Words::decimal(double value)
{
    return QLocale().toString(value, 'f', 1);
}

QString Words::percent(double share)
{
    const bool tiny = share > 0 && share < 0.0095;
    //: A percentage. Add a space or move the sign as the language needs.
    return tr("%1%").arg(QLocale().toString(tiny ? std::max(share * 100, 0.1) : share * 100, 'f', tiny ? 1 : 0));
}

QString Words::chance(double share)
{
    constexpr double nearlySure = 0.9999;
    return tr("%1%").arg(QLocale().toString(100 * (share < 1 ? std::min(share, nearlySure) : 1), 'f', 2));
}

QString Words::price(double share)
{
    return tr("%1%").arg(QString::fromStdString(formats::pricePercent(share)).replace('.', QLocale().decimalPoint()));
}

QString Words::loss(double share)
{
    const QString figure = price(share);
    return figure == price(0) ? figure : QChar(0x2212) + figure;
}

QString Words::duration(Duration time)
{
    const qint64 seconds = time / std::chrono::seconds(1);
    const auto twoDigits = [](qint64 part) { return QStringLiteral(":%1").arg(part % 60, 2, 10, QChar('0')); };
    if (seconds < 3600)
        return QString::number(seconds / 60) + twoDigits(seconds);
    return QString::number(seconds / 3600) + twoDigits(seconds / 60) + twoDigits(seconds);
}

QString Words::timeLimit(std::chrono::seconds limit)
{
    const auto seconds = static_cast<int>(limit.count());
    return seconds % 60 == 0 ? tr("%Ln minute(s)", nullptr, seconds / 60) : tr("%Ln second(s)", nullptr, seconds);
}

QString Words::hundredths(Duration time)
{
    using namespace std::chrono_literals;
    return (time < 1min ? QString::number(time / 1s) : duration(time)) + QLocale().decimalPoint() +
           QStringLiteral("%1").arg(time % 1s / 10ms, 2, 10, QChar('0'));
}

QString Words::dateAndTime(Timestamp time)
{
    // Qt 6.4 leaves CLDR's mark for the part of the day in the Traditional Chinese format, and would print it.
    return QLocale().toString(localTimeOf(time), QLocale().dateTimeFormat(QLocale::ShortFormat).replace("Bh", "APh"));
}

QString Words::date(Timestamp time)
{
    return QLocale().toString(localTimeOf(time).date(), QLocale::ShortFormat);
}

QDate Words::dateOf(std::chrono::sys_days day)
{
    return QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
}

QString Words::daily(std::chrono::sys_days day)
{
    const qint64 number = QDate(2026, 12, 25).daysTo(dateOf(day)) + 1;
    // Friends elsewhere write dates in another order.
    return tr("Daily %1").arg(number > 0 ? QString::number(number) : dateOf(day).toString(Qt::ISODate));
}

QString Words::medal(Tile top)
{
    const int stepsFromGold = Rules().goal.rank() - top.rank();
    return stepsFromGold <= 0   ? tr("Gold")
           : stepsFromGold == 1 ? tr("Silver")
           : stepsFromGold == 2 ? tr("Bronze")
                                : QString();
}

QString Words::moveCount(std::size_t moves)
{
    return tr("%Ln move(s)", nullptr, static_cast<int>(moves));
}

QString Words::streak(int days)
{
    return tr("%Ln-day streak", nullptr, days);
}

QString Words::joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString Words::direction(Direction towards)
{
    return std::array{tr("Left"), tr("Right"), tr("Up"), tr("Down")}[indexOf(towards)];
}

QString Words::size(Size sides)
{
    return QStringLiteral("%1 × %2").arg(sides.rows).arg(sides.cols);
}

QString Words::rules(const Rules& variant)
{
    if (const auto limit = variant.timeLimit)
        return joined(
            {tr("Sprint"), timeLimit(*limit), variant.untimed() == Rules() ? QString() : rules(variant.untimed())});
    if (variant == Rules())
        return joined({tr("Classic"), size(variant.size)});
    const Rules classic = Rules::classic(variant.size);
    QStringList parts{size(variant.size)};
    if (variant.foursPercent == 0)
        parts.prepend(tr("Only twos"));
    else if (variant.foursPercent != classic.foursPercent)
        parts << tr("%1 fours").arg(percent(variant.foursPercent / 100.0));
    if (variant.spawnCount != classic.spawnCount)
        parts << tr("%n new tile(s)", nullptr, variant.spawnCount);
    if (variant.scoring == Scoring::Flat)
        parts << tr("flat scoring");
    if (variant.goal != classic.goal)
        parts << tr("goal %1").arg(tile(variant.goal));
    return joined(parts);
}

QString Words::rival(Rival who)
{
    if (const int level = levelNumberOf(who); level > 0)
        return tr("Level %1").arg(level);
    return who == Rival::Best ? tr("Your best") : who == Rival::Friend ? tr("Your friend") : tr("No rival");
}

QStringList Words::tags(const GameSummary& game)
{
    QStringList found;
    if (game.day)
        found << daily(*game.day);
    if (game.origin == Origin::Typed || game.origin == Origin::Branch)
        found << tr("Practice");
    else if (game.origin == Origin::Foreign || !game.ranked)
        found << tr("Imported");
    if (game.strict)
        found << tr("Strict");
    if (game.facts.assisted())
        found << tr("Assisted");
    return found;
}

QString Words::error(const InputError& fault)
{
    QString cause = translated(fault.cause(), fault.arguments());
    const Place place = fault.place();
    if (place.line == 0)
        return cause;
    if (place.column == 0)
        return tr("line %1: %2").arg(number(place.line), cause);
    return tr("line %1, column %2: %3").arg(number(place.line), number(place.column), cause);
}

QString Words::notes(const std::vector<formats::Note>& notes)
{
    QStringList sentences;
    for (const formats::Note& note : notes)
        sentences.append(translated(note.phrase, note.arguments));
    return sentences.join(' ');
}

} // namespace twenty48::ui
