#pragma once

#include "ui/board/swipe_detector.h"
#include "ui/commands/held_key.h"
#include "ui/settings.h"

#include <QWidget>

namespace twenty48::ui {

/// Turns the keys and swipes that reach some widgets into moves.
class MoveInput : public QObject {
    Q_OBJECT

public:
    MoveInput(const Settings& settings, QObject* parent) : QObject(parent), m_settings(settings) {}

    void listenTo(QWidget* widget);

signals:
    /// A press and a release that made no swipe.
    void clicked(QPointF globalPosition);
    void moveRequested(twenty48::Direction direction);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool filterKey(QKeyEvent& event);

    const Settings& m_settings;
    SwipeDetector m_swipes;
    std::array<HeldKey, 4> m_keys;
};

} // namespace twenty48::ui
