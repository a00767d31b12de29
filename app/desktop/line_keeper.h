#pragma once

#include "app/storage/note_store.h"
#include "app/storage/stored_game.h"
#include "ui/analysis/analysis_page.h"
#include "ui/shell/messages.h"

namespace twenty48::app {

/// Looks after the lines of an analysis page, and lasts as long as that page: it stores those of a game, offers to
/// bring back one that is deleted, and says when there is no room for more.
class LineKeeper : public QObject {
    Q_OBJECT

public:
    /// `stored` is the game that the page shows, or null.
    LineKeeper(NoteStore& notes, ui::Messages& messages, GameSnapshot stored, ui::AnalysisPage* page);
    ~LineKeeper() override;

private:
    void noteChange();
    void save();
    void deleteLine();

    NoteStore& m_notes;
    ui::Messages& m_messages;
    GameSnapshot m_stored;
    ui::AnalysisPage& m_page;
    /// A copy, since the page is gone by the time of the last save.
    std::optional<Variations> m_unsaved;
    /// The coach's line can grow by hundreds of moves a second.
    QTimer m_nextSave;
    ui::MessageId m_undoOffer{};
};

} // namespace twenty48::app
