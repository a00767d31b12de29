#pragma once

#include "app/desktop/file_dialogs.h"
#include "app/desktop/game_switcher.h"
#include "app/storage/settings_store.h"
#include "ui/shell/actions.h"

#include <QMimeData>

namespace twenty48::app {

/// What comes in: files, the clipboard, drops, and what other 2048 programs left behind.
class ImportPresenter : public QObject {
    Q_OBJECT

public:
    ImportPresenter(SettingsStore& remembered, GameSwitcher& switcher, FileDialogs& dialogs, const ui::Actions& actions,
                    const ui::Navigator& pages, ui::Messages& messages);

    void openFile(const QString& path);
    void openData(const QMimeData& data);
    /// Says what was assumed in reading the game on the board, if anything was.
    void tell(const std::vector<formats::Note>& notes);
    /// Does nothing once the player has accepted or declined the offer.
    void offerNeighbourData();

private:
    /// `source` names the input in messages. `read` may throw.
    void open(const QString& source, const std::function<formats::Contents()>& read);
    void askToCount(const formats::Contents& contents);

    SettingsStore& m_remembered;
    GameSwitcher& m_switcher;
    const ui::Navigator& m_pages;
    ui::Messages& m_messages;
};

} // namespace twenty48::app
