#pragma once

#include "ui/board/board_marks.h"
#include "ui/board/motions.h"
#include "ui/settings.h"
#include "ui/widgets/animation_driver.h"
#include "ui/widgets/one_shot.h"

#include <QGraphicsView>

namespace twenty48::ui {

/// Shows a board and animates the engine's steps on it. Each call replaces the running animation, so the view
/// never lags behind the game.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView(const Settings& settings, QWidget* parent);
    ~BoardView() override;

    /// Makes the view signal `moveRequested` for keys and swipes on itself and on `area`.
    void acceptMovesOn(QWidget* area);

    /// Tiles from `goal` up glow.
    void showBoard(const Board& board, Tile goal);
    void dealBoard(const Board& board, Tile goal);
    void showStep(const Step& step);
    void showWinningStep(const Step& step);
    void showUndo(const Step& step);
    void showBlocked(Direction direction);
    /// A flourish round a tile of the step that was just shown, larger for larger tiles. Later steps carry it along.
    void celebrate(Cell cell, Tile tile);
    /// How long after a step is shown its merges have landed. Zero without animation.
    Duration landingTime() const;

    const BoardMarks& marks() const { return m_marks; }
    void setMarks(const BoardMarks& marks);

    /// What the view shows once it is at rest.
    const Board& board() const { return m_board; }
    Tile goal() const { return m_goal; }
    const BoardLayout& boardLayout() const { return m_layout; }
    AnimationDriver& animation() { return m_animation; }
    AnimationDriver& celebration() { return m_celebration; }

    QSize minimumSizeHint() const override { return {140, 140}; }

signals:
    void moveRequested(twenty48::Direction direction);
    void cellPressed(twenty48::Cell cell, Qt::MouseButton button);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void setBoard(const Board& board);
    BoardLayout fittingLayout() const;
    void refreshArt();
    bool stretchArt();
    void sharpenArt();
    void settle();
    void endCelebration();
    qreal motionScale() const;
    void play(motions::Motion motion);

    const Settings& m_settings;
    Board m_board;
    Tile m_goal = Rules().goal;
    BoardMarks m_marks;
    bool m_showsFocus = false;
    /// The scene's own differs from it while the art is stretched.
    BoardLayout m_layout;
    OneShot m_sharpenTimer{this, &BoardView::sharpenArt, 120};
    BoardScene m_scene;
    /// After the scene, so that animations are deleted before their targets.
    AnimationDriver m_animation{*this};
    AnimationDriver m_celebration{*this};
};

} // namespace twenty48::ui
