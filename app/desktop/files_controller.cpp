#include "app/desktop/files_controller.h"

#include "app/common/files.h"
#include "app/play/history_csv.h"
#include "ui/share/result_picture.h"
#include "ui/share/share_words.h"
#include "ui/words.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>

namespace twenty48::app {
namespace {

/// One row to a line, with tabs: it pastes into a spreadsheet, and back.
QString asTable(const Board& board)
{
    std::string text = toText(board);
    std::ranges::replace(text, ' ', '\t');
    std::ranges::replace(text, '/', '\n');
    return QString::fromStdString(text + '\n');
}

QString gameCodeOf(const StoredGame& stored)
{
    return QString::fromStdString(formats::writeGameCode(stored.game.setup()));
}

QString fileStemOf(const StoredGame& stored)
{
    return QStringLiteral("2048-%1-%2").arg(ui::Words::isoDate(stored.startedAt)).arg(stored.game.score().points());
}

} // namespace

FilesController::FilesController(const Services& app, FileDialogs& dialogs) : m_app(app), m_dialogs(dialogs)
{
    const Session& session = app.session;
    app.actions.on(ui::Command::Save, this, [this, &session] { askToSave(session.snapshot()); });
    app.actions.on(ui::Command::CopyCode, this, [this, &session] {
        copy(gameCodeOf(session.current()), tr("Code copied. A friend who pastes it gets the same tiles."));
    });
    app.actions.on(ui::Command::CopyBoard, this,
                   [this, &session] { copy(asTable(session.game().board()), tr("Board copied.")); });
    app.actions.on(ui::Command::CopyResult, this, [this, &session] {
        copy(ui::ShareWords::message(session.current().summary(), gameCodeOf(session.current())),
             tr("Result copied. A friend who pastes it gets the same tiles."));
    });
    app.actions.on(ui::Command::CopyPicture, this, [this, &session] {
        QGuiApplication::clipboard()->setImage(pictureOf(session.current()));
        m_app.messages.show({tr("Picture copied.")});
    });
    app.actions.on(ui::Command::SavePicture, this, [this, &session] { askToSavePicture(session.snapshot()); });
}

void FilesController::askToSave(const GameSnapshot& stored)
{
    m_dialogs.askToSave(fileStemOf(*stored) + QString::fromUtf8(formats::recordExtension), tr("Twenty48 games"),
                        [this, stored](const QString& path) { write(path, formats::writeRecord(stored->record())); });
}

void FilesController::askToExportCsv()
{
    m_dialogs.askToSave("2048-games.csv", tr("Spreadsheets"),
                        [this](const QString& path) { write(path, historyAsCsv(m_app.library.games.list())); });
}

void FilesController::askToSavePicture(const GameSnapshot& stored)
{
    m_dialogs.askToSave(fileStemOf(*stored) + ".png", tr("Pictures"), [this, stored](const QString& path) {
        QBuffer png;
        if (pictureOf(*stored).save(&png, "PNG"))
            write(path, png.data());
        else
            m_app.messages.showError(
                tr("Cannot save %1: %2").arg(QFileInfo(path).fileName(), tr("there is not enough memory")));
    });
}

QImage FilesController::pictureOf(const StoredGame& stored) const
{
    return ui::resultPicture(stored.summary(), gameCodeOf(stored), m_app.settings.theme(), QApplication::font());
}

void FilesController::write(const QString& path, QByteArrayView contents)
{
    const QString name = QFileInfo(path).fileName();
    try {
        writePlayerFile(path, contents);
        m_app.messages.show({tr("Saved %1.").arg(name)});
    } catch (const FileError& error) {
        m_app.messages.showError(tr("Cannot save %1: %2").arg(name, error.reason()));
    }
}

void FilesController::copy(const QString& text, const QString& confirmation)
{
    QGuiApplication::clipboard()->setText(text);
    m_app.messages.show({confirmation});
}

} // namespace twenty48::app
