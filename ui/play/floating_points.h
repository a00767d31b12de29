#pragma once

#include "ui/widgets/animation_driver.h"

#include <QTimer>

namespace twenty48::ui {

/// "+N": it rises through this widget's area while the tiles move, rests there to be read, and fades.
class FloatingPoints : public QWidget {
    Q_OBJECT
    Q_PROPERTY(qreal rise MEMBER m_rise WRITE setRise)
    Q_PROPERTY(qreal opacity MEMBER m_opacity WRITE setOpacity)

public:
    explicit FloatingPoints(QWidget* parent);

    void launch(const QString& text, qreal timeScale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawBadge(const QString& text);
    void animate(const char* property, qreal from, qreal to, std::chrono::milliseconds length);
    void setRise(qreal rise);
    void setOpacity(qreal opacity);
    QRect badgeRect() const;

    QPixmap m_badge;
    qreal m_rise = 0;
    qreal m_opacity = 0;
    qreal m_timeScale = 1;
    QTimer m_untilFade;
    AnimationDriver m_animation{*this};
};

} // namespace twenty48::ui
