#pragma once

#include <QGraphicsItem>
#include <QGraphicsView>
#include <QImage>
#include <QRegion>

#include <vector>

class QPainter;

namespace twenty48::ui {

/// Has the item's views paint this part of the scene again. The board's items say exactly what has changed, because
/// on a large screen the time goes in writing pixels, and Qt would paint each item whole.
inline void repaintFor(const QGraphicsItem& item, const QRegion& changed)
{
    if (!item.scene() || changed.isEmpty())
        return;
    for (QGraphicsView* view : item.scene()->views()) {
        if (view->isTransformed())
            view->viewport()->update();
        else
            view->viewport()->update(changed);
    }
}

/// While it lives, the painter's coordinates are the device's pixels.
class PixelPainter {
public:
    explicit PixelPainter(QPainter& painter);
    ~PixelPainter();
    Q_DISABLE_COPY_MOVE(PixelPainter)

    QPainter& painter() const { return m_painter; }
    /// The whole pixels nearest to `rect`, which is in the painter's own coordinates.
    QRect pixelsOf(const QRectF& rect) const;
    /// All that is being painted.
    const QRegion& exposed() const { return m_exposed; }

private:
    QPainter& m_painter;
    QTransform m_toPixels;
    QRegion m_exposed;
};

/// A picture that knows which of its parts are of one colour. It fills those, which is several times quicker than
/// copying, blending or scaling them.
class Sprite {
public:
    /// Of one opaque colour.
    struct Plain {
        QRegion area;
        QColor colour;
    };

    Sprite() = default;
    Sprite(QImage image, const std::vector<Plain>& plains);

    bool isNull() const { return m_image.isNull(); }
    const QImage& image() const { return m_image; }
    /// The parts of the image that are not plain.
    QRegion details() const;
    /// Stretched over `target`, and only within `region`.
    void draw(const PixelPainter& pixels, const QRect& target, const QRegion& region) const;

private:
    struct Patch {
        QRect rect;
        /// Invalid where the image must be drawn.
        QColor colour;
        /// The last row that it or any patch before it reaches.
        int lowestSoFar = 0;
    };

    void drawStretched(QPainter& painter, const QRect& target, const QRect& part) const;

    QImage m_image;
    /// They cover the image without overlapping, from the top down.
    std::vector<Patch> m_patches;
};

} // namespace twenty48::ui
