#pragma once

#include "ui/daily/daily_results.h"

#include <QAbstractTableModel>

namespace twenty48::ui {

/// One month of daily games, a week to a row. Only the days up to today can be chosen.
class MonthModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const DailyResults& results() const { return m_results; }
    void setResults(DailyResults results);
    void showMonthOf(Day day);

    /// Nothing for the cells before the month's first day and after its last.
    std::optional<Day> dayAt(const QModelIndex& index) const;
    /// `day` is in the month shown.
    QModelIndex indexOf(Day day) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    DailyResults m_results;
    Day m_firstCell;
    Day m_firstDay;
    Day m_lastDay;
};

} // namespace twenty48::ui
