#include "ui/board/flourish_item.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace twenty48::ui {
namespace {

qreal easedOut(qreal time)
{
    return 1 - std::pow(1 - time, 3);
}

QRectF squareAround(QPointF centre, qreal half)
{
    return {centre.x() - half, centre.y() - half, half * 2, half * 2};
}

/// Four points, with hollow sides.
QPainterPath starIn(const QRectF& bounds)
{
    const QPointF centre = bounds.center();
    QPointF tip(bounds.width() / 2, 0);
    QPainterPath star(centre + tip);
    for (int side = 0; side < 4; ++side) {
        const QPointF next(-tip.y(), tip.x());
        star.quadTo(centre + (tip + next) * 0.14, centre + next);
        tip = next;
    }
    return star;
}

/// The tile's colour, or a lighter one where that would be lost on a dark board.
QColor flourishColour(Tile tile, const Theme& theme)
{
    const QColor fill = theme.tileFill(tile);
    const bool isLost = theme.board.lightness() < 70 && contrastRatio(fill, theme.board) < 3;
    return isLost ? QColor::fromHslF(fill.hslHueF(), fill.hslSaturationF(), 0.62F) : fill;
}

} // namespace

FlourishItem::FlourishItem(const TileArt& art, Cell cell, Tile tile)
    : EffectItem(art),
      m_cell(cell),
      m_centre(art.layout().cellRect(cell).center()),
      m_colour(flourishColour(tile, art.theme())),
      m_grandeur(std::clamp((tile.rank() - 6) / 7.0, 0.0, 1.0)),
      m_unit(std::max(art.layout().tileSide, std::min(art.layout().rect.width(), art.layout().rect.height()) / 6))
{
    // A tile by a wall has less room, so the sparks that would leave the board are left out.
    const int count = 4 * qRound(2.5 + 2 * m_grandeur);
    for (int index = 0; index < count; ++index) {
        const qreal angle = 2 * std::numbers::pi * (index + 0.5) / count;
        const qreal variety = std::fmod(index * std::numbers::phi, 1.0);
        const QPointF way(std::cos(angle), std::sin(angle));
        const QPointF start = way * art.layout().tileSide / 2 / std::max(std::abs(way.x()), std::abs(way.y()));
        const QPointF end = start + way * m_unit * (0.42 + 0.5 * m_grandeur) * (0.85 + 0.55 * variety);
        if (art.layout().rect.contains(m_centre + end))
            m_sparks.push_back(
                {start, end, m_unit * (0.1 + 0.05 * m_grandeur) * (1.15 - 0.5 * variety), index % 3 == 1});
    }
}

Duration FlourishItem::length() const
{
    return Duration(qRound(520 + 280 * m_grandeur));
}

void FlourishItem::setCentre(QPointF centre)
{
    if (centre == m_centre)
        return;
    m_centre = centre;
    showChange();
}

std::vector<FlourishItem::Ring> FlourishItem::rings() const
{
    const BoardLayout& layout = art().layout();
    std::vector<Ring> rings;
    const auto add = [&](qreal start, qreal size) {
        const qreal time = (progress() - start) / 0.75;
        if (time <= 0 || time >= 1)
            return;
        const qreal out = m_unit * (0.2 + 0.2 * m_grandeur) * size * easedOut(time);
        rings.push_back({.outer = squareAround(m_centre, layout.tileSide / 2 + out),
                         .radius = layout.tileRadius() + out * 0.6,
                         .width = std::min(out, m_unit * 0.085 * std::pow(1 - time, 1.5) * size)});
    };
    add(0, 1);
    if (m_grandeur > 0.5)
        add(0.2, 0.62);
    return rings;
}

QRectF FlourishItem::boundsOf(const Spark& spark) const
{
    const qreal size = std::min(progress() * 7, 1 - std::pow(progress(), 3));
    return squareAround(m_centre + spark.start + (spark.end - spark.start) * easedOut(progress()), spark.radius * size);
}

std::vector<QRectF> FlourishItem::footprint() const
{
    std::vector<QRectF> rects;
    for (const Ring& ring : rings()) {
        // Deep enough for the curve of the corners.
        const qreal depth = ring.width + ring.radius * 0.3;
        const qreal rest = ring.outer.width() - depth;
        rects.insert(rects.end(), {ring.outer.adjusted(0, 0, 0, -rest), ring.outer.adjusted(0, rest, 0, 0),
                                   ring.outer.adjusted(0, 0, -rest, 0), ring.outer.adjusted(rest, 0, 0, 0)});
    }
    for (const Spark& spark : m_sparks)
        rects.push_back(boundsOf(spark));
    return rects;
}

void FlourishItem::draw(QPainter& painter) const
{
    for (const Ring& ring : rings()) {
        const qreal in = ring.width;
        QPainterPath band;
        band.addRoundedRect(ring.outer, ring.radius, ring.radius);
        band.addRoundedRect(ring.outer.adjusted(in, in, -in, -in), ring.radius - in, ring.radius - in);
        painter.fillPath(band, m_colour);
    }
    const QColor pale = blend(m_colour, Qt::white, 0.8F);
    for (const Spark& spark : m_sparks)
        painter.fillPath(starIn(boundsOf(spark)), spark.isPale ? pale : m_colour);
}

} // namespace twenty48::ui
