#pragma once

#include "app/play/importer.h"
#include "ui/shell/messages.h"

namespace twenty48::app {

/// Every change of game that the player asks for. It brings the board into view, and offers the way back.
class GameSwitcher : public QObject {
    Q_OBJECT

public:
    GameSwitcher(Session& session, Library& library, ui::Navigator& pages, ui::Messages& messages);

    void newGame() { atTheBoard().newGame(); }
    void start(const Setup& setup) { atTheBoard().start(setup); }
    void continueOrStart(const Rules& rules, bool strict) { atTheBoard().continueOrStart(rules, strict); }
    void practise(const Board& board, const Rules& rules) { start(Setup::typed(board, rules, randomSeed())); }
    void branch(const Game& original, std::size_t moves) { atTheBoard().branch(original, moves); }
    void switchTo(const SharedGame& stored) { atTheBoard().switchTo(stored); }
    void goBack();
    void open(formats::Contents contents) { Importer(atTheBoard(), m_library).open(std::move(contents)); }
    void adopt(const NeighbourData& data) { Importer(atTheBoard(), m_library).adopt(data); }

private:
    /// Closes the pages first, so that the new game is dealt in view.
    Session& atTheBoard();
    void offerWayBack();

    Session& m_session;
    Library& m_library;
    ui::Navigator& m_pages;
    ui::Messages& m_messages;
};

} // namespace twenty48::app
