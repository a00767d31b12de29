#include "ui/play/moment_badge.h"

#include "ui/style/paint.h"
#include "ui/style/theme.h"

#include <QPropertyAnimation>
#include <QStyle>

namespace twenty48::ui {

MomentBadge::MomentBadge(Qt::Alignment side, QWidget* parent) : QWidget(parent), m_side(side)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_stay.setSingleShot(true);
    m_stay.callOnTimeout(this, &MomentBadge::dismiss);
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
    painter.setFont(bold);
    painter.setPen(textColourOn(m_fill));
    painter.drawText(pill, Qt::AlignCenter, text);
}

} // namespace twenty48::ui
