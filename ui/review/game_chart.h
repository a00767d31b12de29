#pragma once

#include "engine/history.h"
#include "ui/settings.h"
#include "ui/widgets/button.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/line_chart.h"

namespace twenty48::ui {

/// The chart of a game's chances, with the ways to get about in a long one: zoom, and jumps to its mistakes and to the
/// moves that built each tile. Its keys work while it is hidden, too.
class GameChart : public QWidget {
    Q_OBJECT

public:
    enum class Landmark : std::uint8_t { Mistake, Tile };

    GameChart(const Settings& settings, QWidget* parent);

    /// `markers` always show; other mistakes do once there is room for them.
    void showChances(std::vector<float> chances, std::vector<LineChart::Marker> markers = {});
    bool hasMilestones() const { return !m_milestones.empty(); }
    void setMilestones(std::vector<Milestone> milestones);
    /// For the first moves of the game.
    void setVerdicts(std::span<const coach::GradedMove> verdicts);
    /// `board` is the position after `move` turns.
    void showMove(const Board& board, std::size_t move);
    /// Stands in the chance's place until the next move is shown.
    void showStatus(const QString& text) { m_readout->setText(text); }
    void showChance();

    /// The next tile and its chance, or nothing.
    QString chance() const { return m_readout->text(); }
    /// The grade and direction of that move if it is a mistake of any degree, or nothing.
    QString faultAt(std::size_t move) const;

    /// To the next or the previous one, round the ends of the game.
    void jump(Landmark landmark, bool forward);
    /// False if the key is none of its own.
    bool takeKey(const QKeyEvent& event);

signals:
    void movePicked(std::size_t move);
    /// In place of `movePicked`, if no mistake is known.
    void mistakeMissed(bool forward);

private:
    struct Fault {
        std::size_t move = 0;
        coach::Grade grade = coach::Grade::Inaccuracy;
        Direction played = Direction::Left;
    };

    void refresh();
    void enableButtons();

    const Settings& m_settings;
    std::vector<float> m_chances;
    std::vector<LineChart::Marker> m_markers;
    std::vector<Milestone> m_milestones;
    std::vector<Fault> m_faults;
    std::size_t m_move = 0;
    Tile m_nextTile;
    QLabel* m_readout;
    LineChart* m_chart;
    Button* m_previous;
    Chooser<Landmark>* m_landmark;
    Button* m_next;
    Button* m_zoomOut;
    Button* m_zoomIn;
};

} // namespace twenty48::ui
