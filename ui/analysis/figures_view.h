#pragma once

#include "ui/review/coach_words.h"
#include "ui/settings.h"
#include "ui/widgets/bar_list.h"

#include <QTimer>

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
    QTimer m_grace;
    QLabel* m_unit;
    QLabel* m_certainty;
    BarList* m_bars;
    QLabel* m_note;
};

} // namespace twenty48::ui
