#pragma once

#include "ui/board/board_view.h"
#include "ui/play/play_bar.h"

namespace twenty48::ui {

/// The coach on the play page: marks on the board, and a quiet line that is empty in ordinary play.
class HintDisplay : public QObject {
    Q_OBJECT

public:
    HintDisplay(BoardView& view, PlayBar& bar, QWidget* page);

    void showHint(const coach::Advice& advice, const Rules& rules);
    /// Changes the hint that is showing, and its comparison if that is open.
    void refineHint(const coach::Advice& advice);
    /// Adds the other moves to the hint that is showing, or takes them away. False if there is no hint.
    bool toggleComparison();
    /// Marks the tiles that a warning is about, until the board changes.
    void ringTiles(std::vector<Cell> cells);
    /// The share of the coach's solve that is done; nothing when there is none.
    void showSolveProgress(std::optional<double> done);
    void clear();
    void placeNote(const QRect& rect, int lines);

signals:
    void spoke(const QString& text);

private:
    void markHint();
    void speakComparison();
    void showNote();

    BoardView& m_view;
    PlayBar& m_bar;
    QLabel* m_note;
    int m_lines = 1;
    std::optional<coach::Advice> m_hint;
    Rules m_rules;
    QString m_reason;
    bool m_comparing = false;
    std::optional<double> m_solved;
};

} // namespace twenty48::ui
