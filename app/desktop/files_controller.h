#pragma once

#include "app/desktop/services.h"
#include "ui/analysis/analysis_page.h"

class QFileDialog;
class QMimeData;

namespace twenty48::app {

/// Games that come in and go out: by files, the clipboard and drops, and from what other 2048 programs left behind.
class FilesController : public QObject {
    Q_OBJECT

public:
    /// File dialogs open over `window`.
    FilesController(const Services& app, QWidget& window);

    /// For a record that can be raced: ask whether to race it or to show it, race it at once, or show it.
    enum class Racing : std::uint8_t { Offered, Asked, Never };

    void openFile(const QString& path, Racing racing = Racing::Offered);
    void openData(const QMimeData& data);
    /// Says what was assumed in reading the game on the board, if anything was.
    void tell(const std::vector<formats::Note>& notes, std::vector<ui::Message::Choice> choices = {});
    /// Does nothing once the player has accepted or declined the offer.
    void offerOtherProgramsData();

    void askToSave(const GameSnapshot& stored);
    void askToExportCsv();
    void copyBoard(const Board& board, ui::AnalysisPage::Notation notation);

signals:
    void raceRequested(const twenty48::Game& theirs);

private:
    using UsePath = std::function<void(const QString&)>;

    void paste();
    /// `source` names the input in messages. `read` may throw.
    void open(const QString& source, const std::function<formats::Contents()>& read, Racing racing = Racing::Offered);
    void offerRace(const formats::Contents& contents);
    void putOnBoard(formats::Contents contents);
    void askToCount(const formats::Contents& contents);

    void askToSavePicture(const GameSnapshot& stored);
    QImage pictureOf(const StoredGame& stored) const;
    void write(const QString& path, QByteArrayView contents);
    void copy(const QString& text, const QString& confirmation);

    /// No file is replaced without a question. `kind` names the files that end as `suggestedName` does.
    void askWhereToSave(const QString& suggestedName, const QString& kind, const UsePath& use);
    void completeName(const QString& chosen, const QString& suffix, const UsePath& use);
    QFileDialog* makeDialog(const QString& title, const UsePath& use);

    const Services& m_app;
    QWidget& m_window;
    QString m_lastFolder;
};

} // namespace twenty48::app
