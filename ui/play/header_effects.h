#pragma once

#include "engine/tile.h"
#include "ui/widgets/animation_driver.h"
#include "ui/widgets/one_shot.h"

namespace twenty48::ui {

/// A moment in play that deserves a flourish.
struct Celebration {
    enum class Kind : std::uint8_t { NewBest, FirstTile, Win };

    Kind kind = Kind::NewBest;
    /// Empty for a new best.
    Tile tile = {};

    bool operator==(const Celebration&) const = default;
};

/// "+N": it rises through this widget's area while the tiles move, rests there to be read, and fades.
class FloatingPoints : public QWidget {
    Q_OBJECT
    Q_PROPERTY(qreal rise MEMBER m_rise WRITE setRise)
    Q_PROPERTY(qreal opacity MEMBER m_opacity WRITE setOpacity)

public:
    explicit FloatingPoints(QWidget* parent);

    void launch(const QString& text, qreal timeScale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawBadge(const QString& text);
    void animate(const char* property, qreal from, qreal to, std::chrono::milliseconds length);
    void setRise(qreal rise);
    void setOpacity(qreal opacity);
    QRect badgeRect() const;

    QPixmap m_badge;
    qreal m_rise = 0;
    qreal m_opacity = 0;
    qreal m_timeScale = 1;
    OneShot m_untilFade;
    AnimationDriver m_animation{*this};
};

/// A few words on a coloured pill, which pops up, stays a moment and goes.
class MomentBadge : public QWidget {
    Q_OBJECT
    Q_PROPERTY(qreal growth READ growth WRITE setGrowth)

public:
    /// `side` is where in the widget the pill stands.
    MomentBadge(Qt::Alignment side, QWidget* parent);

    /// With a `timeScale` of 0 it comes and goes without motion.
    void popUp(const QString& text, const QColor& fill, std::chrono::milliseconds stay, qreal timeScale);
    void dismiss();

    qreal growth() const { return m_growth; }
    void setGrowth(qreal growth);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Alignment m_side;
    QColor m_fill;
    qreal m_growth = 1;
    OneShot m_stay{this, &MomentBadge::dismiss};
    AnimationDriver m_animation{*this};
};

} // namespace twenty48::ui
