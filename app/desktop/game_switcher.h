#pragma once

#include "app/play/session.h"
#include "ui/shell/messages.h"

namespace twenty48::app {

/// Every change of game that the player asks for. It brings the board into view, offers the way back, and
/// says when a game has become assisted through no undo or hint.
class GameSwitcher : public QObject {
    Q_OBJECT

public:
    GameSwitcher(Session& session, ui::Navigator& pages, ui::Messages& messages);

    /// The session, once the pages are closed, so that the new game is dealt in view.
    Session& atTheBoard();
    void start(const Setup& setup) { atTheBoard().start(setup); }
    void continueOrStart(const Rules& rules, bool strict) { atTheBoard().continueOrStart(rules, strict); }
    void practise(const Board& board, const Rules& rules) { start(Setup::typed(board, rules.untimed(), randomSeed())); }
    void branch(const Game& original, std::size_t moves) { atTheBoard().branch(original, moves); }
    void resume(GameId id) { atTheBoard().resume(id); }
    void goBack();
    /// For a message: the choice to go back to the last game, until a move is made in the new one.
    std::vector<ui::Message::Choice> waysBack();

private:
    void offerWayBack();

    Session& m_session;
    ui::Navigator& m_pages;
    ui::Messages& m_messages;
    /// The game that was on the board until the last change.
    bool m_wasOver = false;
};

} // namespace twenty48::app
