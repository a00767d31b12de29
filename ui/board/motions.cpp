#include "ui/board/motions.h"

#include "ui/board/effects.h"

#include <QPropertyAnimation>
#include <QSequentialAnimationGroup>

namespace twenty48::ui::motions {
namespace {

/// In milliseconds from the key press.
struct Span {
    int start;
    int length;
};

constexpr Span slideSpan{0, 100};
constexpr Span popSpan{85, 110};
constexpr Span spawnSpan{70, 120};
constexpr Span vanishSpan{0, 70};
constexpr Span slideBackSpan{0, 130};
constexpr Span nudgeSpan{0, 130};
constexpr Span dealSpan{0, 170};
constexpr int landed = popSpan.start + popSpan.length;
constexpr Span confettiSpan{landed, 1300};
constexpr qreal popScale = 1.15;

enum Layer : std::int8_t { BelowTiles = -1, Moving = 1, AboveTiles = 2 };

QPropertyAnimation* animate(QParallelAnimationGroup& group, QObject* target, const char* property, Span span,
                            const QVariant& from, const QVariant& to,
                            QEasingCurve::Type easing = QEasingCurve::OutCubic)
{
    auto* animation = new QPropertyAnimation(target, property);
    animation->setDuration(span.length);
    animation->setKeyValues({{0, from}, {1, to}});
    animation->setEasingCurve(easing);
    if (span.start == 0) {
        group.addAnimation(animation);
    } else {
        auto* delayed = new QSequentialAnimationGroup(&group);
        delayed->addPause(span.start);
        delayed->addAnimation(animation);
    }
    return animation;
}

Motion startFrom(BoardScene& scene, const Board& board)
{
    scene.settle(board);
    return std::make_unique<QParallelAnimationGroup>();
}

/// Unseen until its animation starts.
TileItem* addHidden(BoardScene& scene, Tile tile, Cell cell, Layer layer)
{
    TileItem* item = scene.addTile(tile, cell);
    item->setScale(0);
    item->setZValue(layer);
    return item;
}

void forEachTile(const BoardScene& scene, const std::function<void(TileItem*)>& visit)
{
    const Size size = scene.art().layout().size;
    for (int index = 0; index < size.cellCount(); ++index) {
        if (TileItem* item = scene.restingAt(size.cellAt(index)))
            visit(item);
    }
}

/// A flourish goes where its tile goes. It may end on the way, so it is no target of the animation.
void carry(FlourishItem& flourish, Cell to, const QPropertyAnimation& sliding)
{
    flourish.setCell(to);
    QObject::connect(&sliding, &QPropertyAnimation::valueChanged, &flourish,
                     [&flourish](const QVariant& centre) { flourish.setCentre(centre.toPointF()); });
}

} // namespace

Duration landingTime()
{
    return Duration(landed);
}

Motion step(BoardScene& scene, const Step& played)
{
    Motion motion = startFrom(scene, played.before);
    const TileItem* celebrated = scene.flourish() ? scene.restingAt(scene.flourish()->cell()) : nullptr;
    for (const Transition& transition : played.transitions) {
        if (const auto* slide = std::get_if<Slide>(&transition)) {
            TileItem* item = scene.restingAt(slide->from);
            item->setZValue(Moving);
            const auto* sliding = animate(*motion, item, "pos", slideSpan, item->pos(), scene.centreOf(slide->to));
            if (item == celebrated)
                carry(*scene.flourish(), slide->to, *sliding);
        } else if (const auto* merge = std::get_if<Merge>(&transition)) {
            TileItem* item = addHidden(scene, merge->tile, merge->at, AboveTiles);
            animate(*motion, item, "scale", popSpan, 1.0, 1.0, QEasingCurve::OutSine)->setKeyValueAt(0.6, popScale);
        } else if (const auto* spawn = std::get_if<Spawn>(&transition)) {
            animate(*motion, addHidden(scene, spawn->tile, spawn->at, BelowTiles), "scale", spawnSpan, 0.2, 1.0,
                    QEasingCurve::OutQuad);
        }
    }
    return motion;
}

Motion undo(BoardScene& scene, const Step& played)
{
    Motion motion = startFrom(scene, played.before);
    for (const Transition& transition : played.transitions) {
        if (const auto* slide = std::get_if<Slide>(&transition)) {
            TileItem* item = scene.restingAt(slide->from);
            item->setZValue(Moving);
            animate(*motion, item, "pos", slideBackSpan, scene.centreOf(slide->to), item->pos(), QEasingCurve::OutQuad);
        } else if (const auto* merge = std::get_if<Merge>(&transition)) {
            TileItem* item = scene.addTile(merge->tile, merge->at);
            item->setZValue(AboveTiles);
            animate(*motion, item, "opacity", vanishSpan, 1.0, 0.0, QEasingCurve::Linear);
        } else if (const auto* spawn = std::get_if<Spawn>(&transition)) {
            animate(*motion, addHidden(scene, spawn->tile, spawn->at, BelowTiles), "scale", vanishSpan, 1.0, 0.0,
                    QEasingCurve::Linear);
        }
    }
    return motion;
}

Motion nudge(BoardScene& scene, const Board& board, Direction direction)
{
    Motion motion = startFrom(scene, board);
    const QPointF push = unitVector(direction) * scene.art().layout().gap * 0.55;
    forEachTile(scene, [&](TileItem* item) {
        animate(*motion, item, "pos", nudgeSpan, item->pos(), item->pos(), QEasingCurve::OutQuad)
            ->setKeyValueAt(0.5, item->pos() + push);
    });
    return motion;
}

Motion deal(BoardScene& scene, const Board& board)
{
    Motion motion = startFrom(scene, board);
    forEachTile(scene, [&](TileItem* item) { animate(*motion, item, "scale", dealSpan, 0.3, 1.0); });
    return motion;
}

Motion winningStep(BoardScene& scene, const Step& played)
{
    Motion motion = step(scene, played);
    const std::span<const Tile> tiles = played.after.tiles();
    const Cell top = played.after.size().cellAt(static_cast<int>(std::ranges::max_element(tiles) - tiles.begin()));
    auto* confetti = new ConfettiItem(scene.art(), scene.centreOf(top));
    scene.addItem(confetti);
    animate(*motion, confetti, "progress", confettiSpan, 0.0, 1.0, QEasingCurve::Linear);
    return motion;
}

Motion flourish(BoardScene& scene, Cell cell, Tile tile)
{
    auto motion = std::make_unique<QParallelAnimationGroup>();
    FlourishItem* item = scene.addFlourish(cell, tile);
    animate(*motion, item, "progress", {landed, static_cast<int>(item->length().count())}, 0.0, 1.0,
            QEasingCurve::Linear);
    return motion;
}

} // namespace twenty48::ui::motions
