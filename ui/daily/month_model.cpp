#include "ui/daily/month_model.h"

#include "ui/daily/daily_words.h"
#include "ui/words.h"

#include <QLocale>

namespace twenty48::ui {
namespace {

constexpr int daysInWeek = 7;

} // namespace

void MonthModel::setResults(DailyResults results)
{
    beginResetModel();
    m_results = std::move(results);
    endResetModel();
}

void MonthModel::showMonthOf(Day day)
{
    using namespace std::chrono;
    if (day >= m_firstDay && day <= m_lastDay)
        return;
    beginResetModel();
    const year_month_day date(day);
    m_firstDay = date.year() / date.month() / 1;
    m_lastDay = date.year() / date.month() / last;
    m_firstCell = m_firstDay - (weekday(m_firstDay) - weekday(QLocale().firstDayOfWeek()));
    endResetModel();
}

std::optional<Day> MonthModel::dayAt(const QModelIndex& index) const
{
    const Day day = m_firstCell + std::chrono::days(index.row() * daysInWeek + index.column());
    return index.isValid() && day >= m_firstDay && day <= m_lastDay ? std::optional(day) : std::nullopt;
}

QModelIndex MonthModel::indexOf(Day day) const
{
    const auto cell = static_cast<int>((day - m_firstCell).count());
    return index(cell / daysInWeek, cell % daysInWeek);
}

int MonthModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>((m_lastDay - m_firstCell).count()) / daysInWeek + 1;
}

int MonthModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : daysInWeek;
}

QVariant MonthModel::data(const QModelIndex& index, int role) const
{
    const std::optional<Day> day = dayAt(index);
    if (day && role == Qt::DisplayRole)
        return QString::number(Words::dateOf(*day).day());
    if (!day || role != Qt::AccessibleTextRole)
        return {};
    if (day > m_results.today())
        return DailyWords::date(m_results, *day);
    return QStringList{DailyWords::date(m_results, *day), DailyWords::result(m_results, *day),
                       DailyWords::remark(m_results, *day)}
        .join(". ")
        .trimmed();
}

QVariant MonthModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    return QLocale().standaloneDayName(Words::dateOf(m_firstCell).addDays(section).dayOfWeek(),
                                       role == Qt::DisplayRole ? QLocale::ShortFormat : QLocale::LongFormat);
}

Qt::ItemFlags MonthModel::flags(const QModelIndex& index) const
{
    const std::optional<Day> day = dayAt(index);
    return day && day <= m_results.today() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

} // namespace twenty48::ui
