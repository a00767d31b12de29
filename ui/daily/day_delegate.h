#pragma once

#include "ui/daily/month_model.h"
#include "ui/settings.h"

#include <QAbstractItemDelegate>

namespace twenty48::ui {

/// A day of the streak is filled with its top tile's colour. One that was caught up on has it only behind the score.
class DayDelegate : public QAbstractItemDelegate {
public:
    DayDelegate(const MonthModel& model, const Settings& settings, QObject* parent)
        : QAbstractItemDelegate(parent), m_model(model), m_settings(settings)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override { return {}; }

private:
    const MonthModel& m_model;
    const Settings& m_settings;
};

} // namespace twenty48::ui
