#pragma once

#include "engine/coach/report.h"
#include "ui/settings.h"
#include "ui/widgets/button.h"
#include "ui/widgets/line_chart.h"

namespace twenty48::ui {

/// How safe the board was through a game, with the ways to get about in a long one: zoom, and jumps to its mistakes and
/// to the moves that built each tile. Its keys work while it is hidden, too.
class GameChart : public QWidget {
    Q_OBJECT

public:
    enum class Landmark : std::uint8_t { Mistake, Tile };
    enum class Tools : std::uint8_t { Shown, Hidden };

    GameChart(const Settings& settings, Tools tools, QWidget* parent);

    /// `moves` are the first of the game. The line is drawn only with a `report` that vouches for their outlooks.
    void showReview(std::span<const coach::GradedMove> moves, const coach::Report* report);
    bool hasMilestones() const { return !m_milestones.empty(); }
    void setMilestones(std::vector<Milestone> milestones);
    void showMove(std::size_t move);
    /// Beside the buttons.
    void showStatus(const QString& text) { m_status->setText(text); }
    /// The grade and direction of that move if it is flagged, or nothing.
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
    std::vector<float> m_outlooks;
    std::vector<coach::TurningPoint> m_turningPoints;
    std::vector<Milestone> m_milestones;
    std::vector<Fault> m_faults;
    std::size_t m_move = 0;
    LineChart* m_chart;
    QLabel* m_caption;
    QWidget* m_tools;
    QLabel* m_status;
    Button* m_zoomOut;
    Button* m_zoomIn;
};

} // namespace twenty48::ui
