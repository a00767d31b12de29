#pragma once

#include "ui/analysis/figures_view.h"
#include "ui/analysis/line_list.h"
#include "ui/review/game_chart.h"
#include <QCheckBox>

class QLabel;
class QVBoxLayout;

namespace twenty48::ui {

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
