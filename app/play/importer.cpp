#include "app/play/importer.h"

namespace twenty48::app {

void importContents(Session& session, formats::Contents contents, Session::Owner owner)
{
    if (!contents.record)
        session.addScores(contents.scores);
    else if (contents.format == formats::Format::GameCode)
        session.start(contents.record->game.setup());
    else
        session.open(std::move(*contents.record), owner);
}

} // namespace twenty48::app
