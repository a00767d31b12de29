#pragma once

#include "engine/coach/review.h"
#include "engine/coach/review/flaw.h"
#include "engine/transition.h"
#include "ui/board/board_marks.h"

#include <QLabel>

namespace twenty48::ui {

/// What the coach has to say of one move.
struct MoveComment {
    /// Comes first, in bold and in the colour of `grade`.
    QString lead = {};
    coach::Grade grade = coach::Grade::Forced;
    QString text = {};
    /// Its cells are those that the text is about.
    coach::Flaw flaw = {};

    static MoveComment on(const Rules& rules, const Board& before, const coach::GradedMove& verdict);

    QString spoken() const;
};

/// The cells to ring for `flaw` once `step` is played: its places stay, and its tiles are followed.
std::vector<Cell> marksAfter(const Step& step, const coach::Flaw& flaw);

/// The comment under a board. It keeps room for the usual one, so that the board holds still from move to move.
class MoveNote : public QLabel {
public:
    explicit MoveNote(QWidget* parent);

    void showComment(const MoveComment& comment, const Theme& theme);
    void setKeepsRoom(bool keeps) { m_keepsRoom = keeps; }

    int heightForWidth(int width) const override;

private:
    bool m_keepsRoom = true;
};

} // namespace twenty48::ui
