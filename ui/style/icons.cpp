#include "ui/style/icons.h"

#include <QIconEngine>
#include <QPainterPath>

namespace twenty48::ui {
namespace {

constexpr qreal iconGrid = 24;

QPainterPath lines(std::initializer_list<QPolygonF> polylines)
{
    QPainterPath path;
    for (const QPolygonF& polyline : polylines)
        path.addPolygon(polyline);
    return path;
}

QPolygonF through(std::initializer_list<QPointF> points)
{
    return QList<QPointF>(points);
}

QPainterPath undoArrow()
{
    QPainterPath path = lines({through({{9, 5}, {4.5, 9.5}, {9, 14}}), through({{4.5, 9.5}, {14.5, 9.5}})});
    path.arcTo(QRectF(9.5, 9.5, 10, 10), 90, -180);
    path.lineTo(11, 19.5);
    return path;
}

QPainterPath magnifier()
{
    QPainterPath path = lines({through({{15, 15}, {20, 20}})});
    path.addEllipse(QPointF(10.5, 10.5), 6.2, 6.2);
    return path;
}

QPainterPath pathOf(Icon icon)
{
    switch (icon) {
    case Icon::Left:
        return lines({through({{14.5, 6}, {8.5, 12}, {14.5, 18}})});
    case Icon::Right:
        return lines({through({{9.5, 6}, {15.5, 12}, {9.5, 18}})});
    case Icon::Up:
        return lines({through({{6, 14.5}, {12, 8.5}, {18, 14.5}})});
    case Icon::Down:
        return lines({through({{6, 9.5}, {12, 15.5}, {18, 9.5}})});
    case Icon::Undo:
        return undoArrow();
    case Icon::Menu:
        return lines(
            {through({{4.5, 7}, {19.5, 7}}), through({{4.5, 12}, {19.5, 12}}), through({{4.5, 17}, {19.5, 17}})});
    case Icon::Play:
        return lines({through({{8, 5.5}, {18.5, 12}, {8, 18.5}, {8, 5.5}})});
    case Icon::Pause:
        return lines({through({{8.5, 6}, {8.5, 18}}), through({{15.5, 6}, {15.5, 18}})});
    case Icon::Bookmark:
        return lines({through({{7, 4.5}, {17, 4.5}, {17, 19.5}, {12, 15.5}, {7, 19.5}, {7, 4.5}})});
    case Icon::Close:
        return lines({through({{7, 7}, {17, 17}}), through({{17, 7}, {7, 17}})});
    case Icon::Check:
        return lines({through({{6, 12.5}, {10.2, 16.7}, {18, 8}})});
    case Icon::Export:
        return lines({through({{12, 4}, {12, 14.5}}), through({{8, 11}, {12, 15}, {16, 11}}),
                      through({{5, 16}, {5, 19.5}, {19, 19.5}, {19, 16}})});
    case Icon::Copy:
        return lines({through({{9, 9}, {19.5, 9}, {19.5, 19.5}, {9, 19.5}, {9, 9}}),
                      through({{4.5, 15}, {4.5, 4.5}, {15, 4.5}})});
    case Icon::Edit:
        return lines({through({{4.5, 19.5}, {5.5, 15}, {16, 4.5}, {19.5, 8}, {9, 18.5}, {4.5, 19.5}})});
    case Icon::Analyse:
        return magnifier();
    case Icon::Plus:
        return lines({through({{6, 12}, {18, 12}}), through({{12, 6}, {12, 18}})});
    case Icon::Minus:
        return lines({through({{6, 12}, {18, 12}})});
    case Icon::Delete:
        return lines({through({{4.5, 7}, {19.5, 7}}), through({{9.5, 7}, {9.5, 4}, {14.5, 4}, {14.5, 7}}),
                      through({{6.5, 7}, {7.5, 20}, {16.5, 20}, {17.5, 7}})});
    }
    return {};
}

class PaintedIconEngine : public QIconEngine {
public:
    explicit PaintedIconEngine(std::function<void(QPainter&, const QRectF&)> paint) : m_paint(std::move(paint)) {}

    QIconEngine* clone() const override { return new PaintedIconEngine(m_paint); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        m_paint(*painter, rect);
    }

private:
    std::function<void(QPainter&, const QRectF&)> m_paint;
};

} // namespace

Icon iconFor(Direction direction)
{
    return std::array{Icon::Left, Icon::Right, Icon::Up, Icon::Down}[indexOf(direction)];
}

void drawIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& colour)
{
    const qreal scale = std::min(box.width(), box.height()) / iconGrid;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.translate(-iconGrid / 2, -iconGrid / 2);
    painter.strokePath(pathOf(icon), QPen(colour, 2.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon paintedIcon(std::function<void(QPainter&, const QRectF&)> paint)
{
    return QIcon(new PaintedIconEngine(std::move(paint)));
}

QIcon lineIcon(Icon icon)
{
    return paintedIcon(
        [icon](QPainter& painter, const QRectF& box) { drawIcon(painter, icon, box, painter.pen().color()); });
}

} // namespace twenty48::ui
