#pragma once

#include <QMimeData>
#include <QWidget>

namespace twenty48::ui {

/// Lets files and text be dropped on a widget.
class DropTarget : public QObject {
    Q_OBJECT

public:
    explicit DropTarget(QWidget& widget);

signals:
    void dropped(const QMimeData& data);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace twenty48::ui
