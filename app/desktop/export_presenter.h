#pragma once

#include "app/desktop/file_dialogs.h"
#include "app/play/session.h"
#include "ui/shell/actions.h"

namespace twenty48::app {

/// What goes out, to a file or the clipboard.
class ExportPresenter : public QObject {
    Q_OBJECT

public:
    ExportPresenter(const Session& session, const GameStore& games, FileDialogs& dialogs, const ui::Settings& settings,
                    const ui::Actions& actions, ui::Messages& messages);

    void askToSave(const GameSnapshot& stored);
    void askToExportCsv();

private:
    void askToSavePicture(const GameSnapshot& stored);
    QImage pictureOf(const StoredGame& stored) const;
    void write(const QString& path, QByteArrayView contents);
    void copy(const QString& text, const QString& confirmation);

    const GameStore& m_games;
    FileDialogs& m_dialogs;
    const ui::Settings& m_settings;
    ui::Messages& m_messages;
};

} // namespace twenty48::app
