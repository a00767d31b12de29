#pragma once

#include "ui/daily/daily_results.h"
#include "ui/settings.h"

#include <QTableView>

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

/// A month at a time, with one day chosen. `QCalendarWidget` would tell a screen reader no more of a day than its
/// number.
class CalendarView : public QTableView {
    Q_OBJECT

public:
    /// Every day has a game, but the calendar begins with the month in which 2048 came out.
    static constexpr Day firstDay = std::chrono::year(2014) / std::chrono::March / 1;

    CalendarView(const Settings& settings, QWidget* parent);

    const DailyResults& results() const { return m_model->results(); }
    /// A choice of today moves on with it.
    void showResults(DailyResults results);
    Day chosenDay() const { return m_chosen; }
    /// The nearest day that can be chosen.
    void choose(Day day);
    void turnMonths(int months);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void dayChosen();
    /// By Enter, Space or a double click.
    void dayActivated();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    MonthModel* m_model;
    Day m_chosen;
};

} // namespace twenty48::ui
