#include "ui/review/timeline.h"

#include "ui/style/wheel_passer.h"

#include <QPainter>
#include <QStyle>

namespace twenty48::ui {

Timeline::Timeline(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    WheelPasser::exempt(*this);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(40, 34);
}

void Timeline::setBookmarks(const std::set<std::size_t>& bookmarks)
{
    m_bookmarks = bookmarks;
    update();
}

void Timeline::paintEvent(QPaintEvent* event)
{
    QSlider::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    for (const std::size_t move : m_bookmarks) {
        const qreal x =
            QStyle::sliderPositionFromValue(0, maximum(), static_cast<int>(move), width() - handle) + handle / 2.0;
        const qreal tip = height() / 2.0 - 9;
        painter.drawPolygon(QPolygonF() << QPointF(x, tip) << QPointF(x - 4, tip - 6) << QPointF(x + 4, tip - 6));
    }
}

} // namespace twenty48::ui
