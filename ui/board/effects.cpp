#include "ui/board/effects.h"

#include "engine/random.h"
#include "ui/board/sprite.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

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

EffectItem::EffectItem(const TileArt& art) : m_art(art)
{
    setZValue(std::numeric_limits<qreal>::max());
}

EffectItem::~EffectItem()
{
    repaintFor(*this, m_shown);
}

void EffectItem::setProgress(qreal progress)
{
    m_progress = progress;
    showChange();
}

void EffectItem::showChange()
{
    // Rectangles that share their edges make a far simpler region.
    const QRectF board = boundingRect();
    const int grid = std::max(24, qCeil(std::max(board.width(), board.height()) / 64));
    const auto below = [grid](qreal value) { return qFloor((value - 1) / grid) * grid; };
    const auto above = [grid](qreal value) { return qCeil((value + 1) / grid) * grid - 1; };
    QRegion touched;
    for (const QRectF& rect : isShowing() ? footprint() : std::vector<QRectF>()) {
        if (const QRectF part = rect & board; !part.isEmpty())
            touched +=
                QRect(QPoint(below(part.left()), below(part.top())), QPoint(above(part.right()), above(part.bottom())));
    }
    repaintFor(*this, touched + m_shown);
    m_shown = touched;
}

void EffectItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    if (!isShowing())
        return;
    painter->save();
    painter->setClipRect(boundingRect(), Qt::IntersectClip);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    draw(*painter);
    painter->restore();
}

ConfettiItem::ConfettiItem(const TileArt& art, QPointF source) : EffectItem(art), m_source(source)
{
    constexpr int scrapCount = 90;
    const QRectF area = art.layout().rect;
    const qreal side = std::max(area.width(), area.height()) / 45;
    m_scrapShape = {-side / 2, -side / 3, side, side / 1.5};
    Random random(Seed{2048});
    const auto share = [&] { return random.below(1000) / 1000.0; };
    for (int scrap = 0; scrap < scrapCount; ++scrap) {
        const qreal x = area.x() + area.width() * share();
        const qreal y = area.y() + area.height() * (share() * 0.9 - 0.05);
        m_scraps.push_back({{x, y}, (share() - 0.5) * 1400, art.theme().tileFill(Tile::fromRank(3 + scrap % 10))});
    }
}

QTransform ConfettiItem::placeOf(const Scrap& scrap) const
{
    const qreal flown = 1 - std::pow(1 - progress(), 4);
    const QPointF fall(0, boundingRect().height() * 0.25 * progress() * progress());
    const QPointF centre = m_source + (scrap.target - m_source) * flown + fall;
    const qreal size = std::min(1.0, (1 - progress()) * 3);
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(scrap.spin * (progress() + 0.2)).scale(size, size);
}

std::vector<QRectF> ConfettiItem::footprint() const
{
    std::vector<QRectF> rects;
    rects.reserve(m_scraps.size());
    for (const Scrap& scrap : m_scraps)
        rects.push_back(placeOf(scrap).mapRect(m_scrapShape));
    return rects;
}

void ConfettiItem::draw(QPainter& painter) const
{
    const QTransform base = painter.transform();
    for (const Scrap& scrap : m_scraps) {
        painter.setTransform(placeOf(scrap) * base);
        painter.fillRect(m_scrapShape, scrap.colour);
    }
}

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
