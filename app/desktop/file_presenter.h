#pragma once

#include "app/desktop/parts.h"
#include "app/play/importer.h"

#include <QFileDialog>

namespace twenty48::app {

/// Files, the clipboard, drops, and what other 2048 programs left behind.
class FilePresenter : public QObject {
    Q_OBJECT

public:
    explicit FilePresenter(const Parts& parts);

    void openFile(const QString& path);
    void askToSave(const SharedGame& stored);
    void askToExportCsv();
    /// Does nothing once the player has seen the offer.
    void offerNeighbourData();

private:
    void openData(const QMimeData& data);
    /// `source` names the input in messages. `read` may throw.
    void open(const QString& source, const std::function<formats::Contents()>& read);
    void askToCount(const formats::Contents& contents);
    void copy(const std::string& text, const QString& confirmation);
    QFileDialog* makeDialog(const QString& title, const std::function<void(const QString&)>& usePath);
    void askToWrite(const QString& suggestedName, const QString& filter, const std::function<QByteArray()>& contents);

    Parts m_parts;
    Importer m_importer;
    QString m_lastFolder;
};

} // namespace twenty48::app
