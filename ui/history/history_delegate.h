#pragma once

#include "ui/history/history_model.h"
#include "ui/settings.h"

#include <QAbstractItemDelegate>

namespace twenty48::ui {

/// Draws one game of the history: its board in small, its score, and two lines about it.
class HistoryDelegate : public QAbstractItemDelegate {
public:
    HistoryDelegate(const Settings& settings, const HistoryModel& model, QObject* parent)
        : QAbstractItemDelegate(parent), m_settings(settings), m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const Settings& m_settings;
    const HistoryModel& m_model;
};

} // namespace twenty48::ui
