#pragma once

#include "engine/coach/hint.h"
#include "ui/board/board_view.h"

class QLabel;

namespace twenty48::ui {

/// The coach on the play page: marks on the board, and the line under it.
class HintDisplay : public QObject {
    Q_OBJECT

public:
    HintDisplay(BoardView& view, QWidget* page);

    void showHint(const coach::Hint& hint, const Rules& rules);
    /// Changes the hint that is showing, and its comparison if that is open.
    void refineHint(const coach::Hint& hint);
    /// Adds the other moves to the hint that is showing, or takes them away. False if there is no hint.
    bool toggleComparison();
    /// Marks the tiles that a warning is about, until the board changes.
    void ringTiles(std::vector<Cell> cells) { m_view.setMarks({.ringed = std::move(cells)}); }
    /// The share of the coach's solve that is done; nothing when there is none.
    void showSolveProgress(std::optional<double> done);
    /// The line says these quietly while there is no hint.
    void setGoal(const QString& text);
    void setExplainsMoves(bool explains);
    /// The line then says only what the player asked for.
    void setSharesLine(bool shares);
    bool usesLine() const;
    void clear();
    void placeLine(const QRect& rect, const QFont& font);

signals:
    void spoke(const QString& text);
    void lineChanged();

private:
    void markHint();
    void speakComparison();
    void showLine();

    BoardView& m_view;
    QLabel* m_line;
    std::optional<coach::Hint> m_hint;
    Rules m_rules;
    QString m_reason;
    QString m_goal;
    bool m_explainsMoves = false;
    bool m_sharesLine = false;
    bool m_comparing = false;
    std::optional<double> m_solved;
};

} // namespace twenty48::ui
