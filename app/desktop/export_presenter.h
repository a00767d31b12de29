#pragma once

#include "app/desktop/file_dialogs.h"
#include "app/play/session.h"
#include "ui/shell/actions.h"

namespace twenty48::app {

/// What goes out, to a file or the clipboard.
class ExportPresenter : public QObject {
    Q_OBJECT

public:
    ExportPresenter(const Session& session, const GameStore& games, FileDialogs& dialogs, const ui::Actions& actions,
                    ui::Messages& messages);

    void askToSave(const GameSnapshot& stored);
    void askToExportCsv();

private:
    void write(const QString& path, QByteArrayView contents);
    void copy(const std::string& text, const QString& confirmation);

    const GameStore& m_games;
    FileDialogs& m_dialogs;
    ui::Messages& m_messages;
};

} // namespace twenty48::app
