#pragma once

#include "engine/game.h"
#include "ui/board/board_view.h"
#include "ui/review/move_note.h"
#include "ui/shell/titled_page.h"
#include "ui/widgets/button.h"

namespace twenty48::ui {

/// Plays on from a moment of a review, with a word from the coach after each move. It keeps nothing, and lies over the
/// review, so leaving it returns there.
class RetryPage : public TitledPage {
    Q_OBJECT

public:
    /// `move` is the index of the turn that was played from `setup`'s board, and `played` its direction.
    RetryPage(const Settings& settings, const Setup& setup, std::size_t move, Direction played);

    /// The answer to the latest `moved`.
    void showVerdict(const coach::Verdict& verdict);

    /// As the review does, so that the window holds still.
    int wantedWidth(int height) const override { return height * 5 / 4; }
    bool analyse() override;

signals:
    void moved(const twenty48::Board& before, const twenty48::Turn& turn);
    /// The latest `moved` needs no answer now.
    void takenBack();
    void analysisRequested(std::span<const twenty48::Turn> played);

private:
    void play(Direction direction);
    void undo();
    void say(const MoveComment& comment);

    const Settings& m_settings;
    Game m_game;
    MoveComment m_invitation;
    BoardView* m_view;
    MoveNote* m_note;
    Button* m_undo;
};

} // namespace twenty48::ui
