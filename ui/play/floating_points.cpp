#include "ui/play/floating_points.h"

#include "ui/style/paint.h"

#include <QPropertyAnimation>

namespace twenty48::ui {

FloatingPoints::FloatingPoints(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&m_animation, &AnimationDriver::finished, this, [this] { setRise(1); });
}

void FloatingPoints::launch(const QString& text, qreal timeScale)
{
    setRise(1);
    const QFont bold = fitted(sized(font(), std::max(11.0, height() * 0.29), QFont::Bold), text, width() * 0.8);
    const QSize size = QFontMetrics(bold).size(0, text) + QSize(bold.pixelSize(), 2);
    m_badge = QPixmap(size * devicePixelRatioF());
    m_badge.setDevicePixelRatio(devicePixelRatioF());
    m_badge.fill(Qt::transparent);
    {
        QPainter painter(&m_badge);
        drawPanel(painter, QRect({}, size), palette().highlight().color(), palette(), size.height() / 2.0);
        painter.setFont(bold);
        painter.setPen(palette().highlightedText().color());
        painter.drawText(QRect({}, size), Qt::AlignCenter, text);
    }
    auto rising = std::make_unique<QPropertyAnimation>(this, "rise");
    rising->setDuration(450);
    rising->setKeyValues({{0, 0.0}, {1, 1.0}});
    m_animation.play(std::move(rising), timeScale);
}

void FloatingPoints::setRise(qreal rise)
{
    const auto shownRect = [this] { return m_rise < 1 ? badgeRect() : QRect(); };
    const QRect before = shownRect();
    m_rise = rise;
    update(before | shownRect());
}

QRect FloatingPoints::badgeRect() const
{
    const QSize size = m_badge.deviceIndependentSize().toSize();
    const qreal toGo = (1 - m_rise) * (1 - m_rise);
    return QRect(QPoint((width() - size.width()) / 2, qRound((height() - size.height()) * toGo)), size)
        .adjusted(0, 0, 1, 1);
}

void FloatingPoints::paintEvent(QPaintEvent* /*event*/)
{
    if (m_rise >= 1)
        return;
    QPainter painter(this);
    painter.setOpacity(std::min(1.0, (1 - m_rise) * 2.5));
    drawCrisp(painter, badgeRect().topLeft(), m_badge);
}

} // namespace twenty48::ui
