#pragma once

#include <QTimer>
#include <QWidget>

namespace twenty48::ui {

/// The window's size and place, which only the player changes.
class Placement : public QObject {
    Q_OBJECT

public:
    explicit Placement(QWidget& window);

    /// As `restoreGeometry`, but never larger than the screen.
    void restore(const QByteArray& kept);
    /// Shows the window, over the others.
    void bringForward();

signals:
    /// A move or a resize has come to rest.
    void settled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
    QTimer m_rest;
};

} // namespace twenty48::ui
