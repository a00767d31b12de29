#pragma once

#include "ui/widgets/animation_driver.h"

namespace twenty48::ui {

/// "+N", rising through this widget's area and fading.
class FloatingPoints : public QWidget {
    Q_OBJECT
    Q_PROPERTY(qreal rise READ rise WRITE setRise)

public:
    explicit FloatingPoints(QWidget* parent);

    void launch(const QString& text, qreal timeScale);

    qreal rise() const { return m_rise; }
    void setRise(qreal rise);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect badgeRect() const;

    QPixmap m_badge;
    qreal m_rise = 1;
    AnimationDriver m_animation{*this};
};

} // namespace twenty48::ui
