#include "ui/style/icons.h"

#include <QIconEngine>
#include <QPainterPath>

#include <map>

namespace twenty48::ui {
namespace {

constexpr qreal iconGrid = 24;

QPainterPath pathOf(Icon icon)
{
    static const std::map<Icon, std::vector<QList<QPointF>>> polylines{
        {Icon::Left, {{{14.5, 6}, {8.5, 12}, {14.5, 18}}}},
        {Icon::Right, {{{9.5, 6}, {15.5, 12}, {9.5, 18}}}},
        {Icon::Up, {{{6, 14.5}, {12, 8.5}, {18, 14.5}}}},
        {Icon::Down, {{{6, 9.5}, {12, 15.5}, {18, 9.5}}}},
        {Icon::Undo, {{{9, 5}, {4.5, 9.5}, {9, 14}}, {{4.5, 9.5}, {14.5, 9.5}}}},
        {Icon::Menu, {{{4.5, 7}, {19.5, 7}}, {{4.5, 12}, {19.5, 12}}, {{4.5, 17}, {19.5, 17}}}},
        {Icon::Play, {{{8, 5.5}, {18.5, 12}, {8, 18.5}, {8, 5.5}}}},
        {Icon::Pause, {{{8.5, 6}, {8.5, 18}}, {{15.5, 6}, {15.5, 18}}}},
        {Icon::Bookmark, {{{7, 4.5}, {17, 4.5}, {17, 19.5}, {12, 15.5}, {7, 19.5}, {7, 4.5}}}},
        {Icon::Close, {{{7, 7}, {17, 17}}, {{17, 7}, {7, 17}}}},
        {Icon::Check, {{{6, 12.5}, {10.2, 16.7}, {18, 8}}}},
        {Icon::Export,
         {{{12, 4}, {12, 14.5}}, {{8, 11}, {12, 15}, {16, 11}}, {{5, 16}, {5, 19.5}, {19, 19.5}, {19, 16}}}},
        {Icon::Copy, {{{9, 9}, {19.5, 9}, {19.5, 19.5}, {9, 19.5}, {9, 9}}, {{4.5, 15}, {4.5, 4.5}, {15, 4.5}}}},
        {Icon::Edit, {{{4.5, 19.5}, {5.5, 15}, {16, 4.5}, {19.5, 8}, {9, 18.5}, {4.5, 19.5}}}},
        {Icon::Analyse, {{{15, 15}, {20, 20}}}},
        {Icon::Plus, {{{6, 12}, {18, 12}}, {{12, 6}, {12, 18}}}},
        {Icon::Minus, {{{6, 12}, {18, 12}}}},
        {Icon::Delete,
         {{{4.5, 7}, {19.5, 7}},
          {{9.5, 7}, {9.5, 4}, {14.5, 4}, {14.5, 7}},
          {{6.5, 7}, {7.5, 20}, {16.5, 20}, {17.5, 7}}}},
    };
    QPainterPath path;
    for (const QList<QPointF>& polyline : polylines.at(icon))
        path.addPolygon(polyline);
    if (icon == Icon::Undo) {
        path.arcTo(QRectF(9.5, 9.5, 10, 10), 90, -180);
        path.lineTo(11, 19.5);
    } else if (icon == Icon::Analyse) {
        path.addEllipse(QPointF(10.5, 10.5), 6.2, 6.2);
    }
    return path;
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
