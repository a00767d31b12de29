#include "ui/board/sprite.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <span>

namespace twenty48::ui {

PixelPainter::PixelPainter(QPainter& painter)
    : m_painter(painter), m_toPixels(painter.deviceTransform()), m_exposed(painter.paintEngine()->systemClip())
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setWorldTransform(m_toPixels.inverted(), true);
    if (m_exposed.isEmpty())
        m_exposed =
            QRect(0, 0, painter.paintEngine()->paintDevice()->width(), painter.paintEngine()->paintDevice()->height());
}

PixelPainter::~PixelPainter()
{
    m_painter.restore();
}

QRect PixelPainter::pixelsOf(const QRectF& rect) const
{
    // The bias makes pictures that all sit on a half pixel round the same way.
    const auto nearest = [](qreal value) { return static_cast<int>(std::floor(value + 0.51)); };
    const QRectF exact = m_toPixels.mapRect(rect);
    return {QPoint(nearest(exact.left()), nearest(exact.top())),
            QPoint(nearest(exact.right()) - 1, nearest(exact.bottom()) - 1)};
}

Sprite::Sprite(QImage image, const std::vector<Plain>& plains) : m_image(std::move(image))
{
    m_image.setDevicePixelRatio(1);
    QRegion rest = m_image.rect();
    for (const Plain& plain : plains) {
        for (const QRect& rect : plain.area)
            m_patches.push_back({rect, plain.colour});
        rest -= plain.area;
    }
    for (const QRect& rect : rest)
        m_patches.push_back({rect, QColor()});
    std::ranges::sort(m_patches, {}, [](const Patch& patch) { return std::pair(patch.rect.top(), patch.rect.left()); });
    int lowest = 0;
    for (Patch& patch : m_patches)
        patch.lowestSoFar = lowest = std::max(lowest, patch.rect.bottom());
}

QRegion Sprite::details() const
{
    QRegion details;
    for (const Patch& patch : m_patches) {
        if (!patch.colour.isValid())
            details += patch.rect;
    }
    return details;
}

void Sprite::draw(const PixelPainter& pixels, const QRect& target, const QRegion& region) const
{
    const bool isStretched = target.size() != m_image.size();
    const auto placed = [&](const QRect& rect) {
        if (!isStretched)
            return rect.translated(target.topLeft());
        const auto corner = [&](int x, int y) {
            return target.topLeft() + QPoint((x * target.width() + m_image.width() / 2) / m_image.width(),
                                             (y * target.height() + m_image.height() / 2) / m_image.height());
        };
        return QRect(corner(rect.left(), rect.top()), corner(rect.right() + 1, rect.bottom() + 1) - QPoint(1, 1));
    };

    // Qt's quick ways to fill and copy are only for a clip of one rectangle.
    QPainter& painter = pixels.painter();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isStretched);
    for (const QRect& exposed : region.intersected(target)) {
        painter.setClipRect(exposed);
        const int firstRow = (exposed.top() - target.top()) * m_image.height() / target.height() - 1;
        const auto first =
            std::ranges::partition_point(m_patches, [&](const Patch& patch) { return patch.lowestSoFar < firstRow; });
        for (const Patch& patch : std::span(first, m_patches.end())) {
            const QRect whole = placed(patch.rect);
            if (whole.top() > exposed.bottom())
                break;
            if (whole.bottom() < exposed.top() || whole.left() > exposed.right() || whole.right() < exposed.left() ||
                whole.isEmpty())
                continue;
            const QRect part = whole & exposed;
            if (patch.colour.isValid()) {
                painter.fillRect(part, patch.colour);
            } else if (isStretched) {
                drawStretched(painter, target, part);
                painter.setClipRect(exposed);
            } else {
                painter.drawImage(part.topLeft(), m_image, part.translated(-target.topLeft()));
            }
        }
    }
}

void Sprite::drawStretched(QPainter& painter, const QRect& target, const QRect& part) const
{
    // From 96 rows up Qt shares the work among threads, and waking them costs more than it saves. So: in strips.
    constexpr int stripRows = 90;
    for (int top = part.top(); top <= part.bottom(); top += stripRows) {
        painter.setClipRect(QRect(part.left(), top, part.width(), stripRows) & part);
        painter.drawImage(target, m_image);
    }
}

} // namespace twenty48::ui
