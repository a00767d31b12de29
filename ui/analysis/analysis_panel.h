#pragma once

#include "ui/analysis/line_list.h"
#include "ui/review/coach_words.h"
#include "ui/review/game_chart.h"
#include "ui/settings.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/button.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/one_shot.h"

#include <QCheckBox>

class QLabel;
class QVBoxLayout;

namespace twenty48::ui {

/// What the analysis board says of the four moves.
struct MoveFigures {
    struct Move {
        /// Of its bar, 0 to 1.
        double length = 0;
        /// A figure, or why there is none. It may stay empty for a blocked move.
        QString text = {};
    };

    /// Names what the figures measure.
    QString unit = {};
    std::optional<Certainty> certainty = {};
    /// By `indexOf`.
    std::array<Move, 4> moves = {};
    std::optional<Direction> best = {};
    /// A sentence under the bars.
    QString note = {};
    /// Better figures are on their way.
    bool deepening = false;
    /// As `coach::Advice::provisional`.
    bool provisional = false;
};

/// The four moves as bars, under their unit and how far they can be trusted.
class FiguresView : public QWidget {
    Q_OBJECT

public:
    FiguresView(const Settings& settings, QWidget* parent);

    /// Drops the figures, until those for `board` come.
    void await(const Board& board);
    void showFigures(MoveFigures figures);
    void setTight(bool tight) { m_bars->setTight(tight); }
    /// Nothing while it waits.
    const std::optional<MoveFigures>& figures() const { return m_figures; }
    /// The best move with its figure, and the note.
    QString spokenText() const;

signals:
    /// By a click on its bar.
    void movePicked(twenty48::Direction direction);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();

    const Settings& m_settings;
    Board m_board;
    std::optional<MoveFigures> m_figures;
    /// Most answers come within a frame or two, and empty bars in between would flicker.
    OneShot m_grace{this, &FiguresView::refresh, 60};
    QLabel* m_unit;
    QLabel* m_certainty;
    BarList* m_bars;
    QLabel* m_note;
};

/// What stands beside the analysis board: the values, the lines, the coach's own play and the game's chart.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    AnalysisPanel(const Explorer& explorer, const Settings& settings, QWidget* parent);

    FiguresView& figures() { return *m_figures; }
    LineList& lines() { return *m_lines; }
    GameChart& chart() { return *m_chart; }

    /// Follows the explorer.
    void refresh();
    void showGains(LineList::Gains gains, const QString& unit);
    /// Under the lines.
    void add(QWidget* part);
    /// Leaves only the parts that were added.
    void setBare(bool bare);
    /// `command` is what the key is bound to. False if the key is none of its own.
    bool takeKey(const QKeyEvent& event, std::optional<Command> command);
    /// The number of the move to come, and any fault that the review has found with it.
    QString whereabouts() const;

    /// Hidden values let the player think first, and cost a live game nothing.
    bool showsValues() const { return m_values->isChecked(); }
    void setShowsValues(bool shows) { m_values->setChecked(shows); }
    bool coachPlays() const { return m_coach->isChecked(); }
    void setCoachPlays(bool plays) { m_coach->setChecked(plays); }
    coach::Level coachLevel() const { return m_level->value(); }

signals:
    void movePicked(twenty48::Direction direction);
    void valuesToggled();
    void coachToggled();
    void deleteRequested();
    void practiceRequested();

private:
    const Explorer& m_explorer;
    QWidget* m_above;
    QCheckBox* m_values;
    FiguresView* m_figures;
    LineList* m_lines;
    QLabel* m_gainUnit;
    Button* m_coach;
    Chooser<coach::Level>* m_level;
    Button* m_delete;
    QVBoxLayout* m_added;
    QWidget* m_below;
    GameChart* m_chart;
    Button* m_playOn;
};

} // namespace twenty48::ui
