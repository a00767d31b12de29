#include "ui/play/header_effects.h"

#include "ui/style/paint.h"
#include "ui/style/theme.h"

#include <QPropertyAnimation>
#include <QStyle>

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
    drawLabel(painter, QRect({}, size), Qt::AlignCenter, bold, palette().highlightedText().color(), text);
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

MomentBadge::MomentBadge(Qt::Alignment side, QWidget* parent) : QWidget(parent), m_side(side)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&m_animation, &AnimationDriver::finished, this, [this] { setGrowth(1); });
}

void MomentBadge::popUp(const QString& text, const QColor& fill, std::chrono::milliseconds stay, qreal timeScale)
{
    setAccessibleName(text);
    m_fill = fill;
    m_stay.start(stay);
    auto growing = std::make_unique<QPropertyAnimation>(this, "growth");
    growing->setDuration(260);
    growing->setEasingCurve(QEasingCurve::OutBack);
    growing->setKeyValues({{0, 0.3}, {1, 1.0}});
    m_animation.play(std::move(growing), timeScale);
    show();
}

void MomentBadge::dismiss()
{
    if (isHidden())
        return;
    m_stay.stop();
    m_animation.abandon();
    hide();
    emit dismissed();
}

void MomentBadge::setGrowth(qreal growth)
{
    m_growth = growth;
    update();
}

void MomentBadge::paintEvent(QPaintEvent* /*event*/)
{
    const int tall = qRound(height() * 0.8);
    const QString text = accessibleName();
    const QFont bold = fitted(sized(font(), std::max(11.0, tall * 0.56), QFont::Bold), text, width() - tall);
    const QSize size(QFontMetrics(bold).horizontalAdvance(text) + tall, tall);
    const QRectF pill = QStyle::alignedRect(Qt::LeftToRight, m_side | Qt::AlignVCenter, size, rect());

    QPainter painter(this);
    const QPointF anchor(m_side.testFlag(Qt::AlignRight) ? pill.right() : pill.left(), pill.center().y());
    painter.translate(anchor);
    painter.scale(m_growth, m_growth);
    painter.translate(-anchor);
    drawPanel(painter, pill, m_fill, palette(), tall / 2.0);
    drawLabel(painter, pill, Qt::AlignCenter, bold, textColourOn(m_fill), text);
}

} // namespace twenty48::ui
