#include "app/play/importer.h"

namespace twenty48::app {

void Importer::open(formats::Contents contents)
{
    if (!contents.record) {
        m_library.addForeignScores(contents.scores);
        m_session.refreshBests();
    } else if (contents.format == formats::Format::GameCode) {
        m_session.start(contents.record->game.setup());
    } else {
        openGame(std::move(*contents.record), false);
    }
}

void Importer::adopt(const NeighbourData& data)
{
    for (const formats::Contents& contents : data.contents) {
        if (contents.record)
            openGame(*contents.record, true);
        else
            open(contents);
    }
}

void Importer::openGame(Record record, bool ranked)
{
    SharedGame stored = m_library.twinOf(record.game);
    if (!stored) {
        stored = std::make_shared<StoredGame>(std::move(record));
        stored->ranked = false;
        stored->touched = !stored->game.turns().empty() || stored->game.score() > Score();
    }
    stored->ranked = stored->ranked || ranked;
    m_session.switchTo(stored);
}

} // namespace twenty48::app
