#pragma once

#include "app/play/neighbour_data.h"
#include "app/play/session.h"
#include "engine/formats/formats.h"

namespace twenty48::app {

/// Brings games and scores from outside into the library. Nothing is ever added twice.
class Importer {
public:
    Importer(Session& session, Library& library) : m_session(session), m_library(library) {}

    /// Puts a game on the board, or adds scores. A game from a file may be anyone's, so it counts toward no best.
    void open(formats::Contents contents);
    /// The player's own games and scores, which do count.
    void adopt(const NeighbourData& data);

private:
    void openGame(Record record, bool ranked);

    Session& m_session;
    Library& m_library;
};

} // namespace twenty48::app
