#include "ui/play/floating_points.h"

#include "ui/style/paint.h"

#include <QPropertyAnimation>

namespace twenty48::ui {
namespace {

// A frame costs much the same however little it changes, so the rise shares the tiles' frames and the rest has none.
constexpr std::chrono::milliseconds riseTime(175);
constexpr std::chrono::milliseconds restTime(225);
constexpr std::chrono::milliseconds fadeTime(64);

} // namespace

FloatingPoints::FloatingPoints(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_untilFade.setSingleShot(true);
    m_untilFade.callOnTimeout(this, [this] { animate("opacity", 1, 0, fadeTime); });
}

void FloatingPoints::launch(const QString& text, qreal timeScale)
{
    if (timeScale <= 0)
        return;
    m_timeScale = timeScale;
    update(badgeRect());
    drawBadge(text);
    animate("rise", 0, 1, riseTime);
    setOpacity(1);
    m_untilFade.start(std::chrono::ceil<std::chrono::milliseconds>((riseTime + restTime) * timeScale));
}

void FloatingPoints::drawBadge(const QString& text)
{
    const QFont bold = fitted(sized(font(), std::max(11.0, height() * 0.29), QFont::Bold), text, width() * 0.8);
    const QSize size = QFontMetrics(bold).size(0, text) + QSize(bold.pixelSize(), 2);
    m_badge = QPixmap(size * devicePixelRatioF());
    m_badge.setDevicePixelRatio(devicePixelRatioF());
    m_badge.fill(Qt::transparent);
    QPainter painter(&m_badge);
    drawPanel(painter, QRect({}, size), palette().highlight().color(), palette(), size.height() / 2.0);
    painter.setFont(bold);
    painter.setPen(palette().highlightedText().color());
    painter.drawText(QRect({}, size), Qt::AlignCenter, text);
}

void FloatingPoints::animate(const char* property, qreal from, qreal to, std::chrono::milliseconds length)
{
    auto animation = std::make_unique<QPropertyAnimation>(this, property);
    animation->setDuration(static_cast<int>(length.count()));
    animation->setKeyValues({{0, from}, {1, to}});
    m_animation.play(std::move(animation), m_timeScale);
}

void FloatingPoints::setRise(qreal rise)
{
    const QRect before = badgeRect();
    m_rise = rise;
    if (badgeRect() != before)
        update(before | badgeRect());
}

void FloatingPoints::setOpacity(qreal opacity)
{
    m_opacity = opacity;
    update(badgeRect());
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
    if (m_opacity <= 0)
        return;
    QPainter painter(this);
    painter.setOpacity(m_opacity);
    drawCrisp(painter, badgeRect().topLeft(), m_badge);
}

} // namespace twenty48::ui
