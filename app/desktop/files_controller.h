#pragma once

#include "app/desktop/file_dialogs.h"
#include "app/desktop/services.h"

namespace twenty48::app {

/// What goes out, to a file or the clipboard.
class FilesController : public QObject {
    Q_OBJECT

public:
    FilesController(const Services& app, FileDialogs& dialogs);

    void askToSave(const GameSnapshot& stored);
    void askToExportCsv();

private:
    void askToSavePicture(const GameSnapshot& stored);
    QImage pictureOf(const StoredGame& stored) const;
    void write(const QString& path, QByteArrayView contents);
    void copy(const QString& text, const QString& confirmation);

    const Services& m_app;
    FileDialogs& m_dialogs;
};

} // namespace twenty48::app
