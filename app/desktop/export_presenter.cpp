#include "app/desktop/export_presenter.h"

#include "app/common/files.h"
#include "app/play/history_csv.h"
#include "ui/words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace twenty48::app {
namespace {

/// One row to a line, with tabs: it pastes into a spreadsheet, and back.
std::string asTable(const Board& board)
{
    std::string text = toText(board);
    std::ranges::replace(text, ' ', '\t');
    std::ranges::replace(text, '/', '\n');
    return text + '\n';
}

} // namespace

ExportPresenter::ExportPresenter(const Session& session, const GameStore& games, FileDialogs& dialogs,
                                 const ui::Actions& actions, ui::Messages& messages)
    : m_games(games), m_dialogs(dialogs), m_messages(messages)
{
    actions.on(ui::Command::Save, this, [this, &session] { askToSave(session.snapshot()); });
    actions.on(ui::Command::CopyCode, this, [this, &session] {
        copy(formats::writeGameCode(session.game().setup()),
             tr("Code copied. A friend who pastes it gets the same tiles."));
    });
    actions.on(ui::Command::CopyBoard, this,
               [this, &session] { copy(asTable(session.game().board()), tr("Board copied.")); });
}

void ExportPresenter::askToSave(const GameSnapshot& stored)
{
    const QString name =
        QStringLiteral("2048-%1-%2").arg(ui::Words::isoDate(stored->startedAt)).arg(stored->game.score().points());
    m_dialogs.askToSave(name + QString::fromUtf8(formats::recordExtension), tr("Twenty48 games"),
                        [this, stored](const QString& path) { write(path, formats::writeRecord(stored->record())); });
}

void ExportPresenter::askToExportCsv()
{
    m_dialogs.askToSave("2048-games.csv", tr("Spreadsheets"),
                        [this](const QString& path) { write(path, historyAsCsv(m_games.list())); });
}

void ExportPresenter::write(const QString& path, QByteArrayView contents)
{
    const QString name = QFileInfo(path).fileName();
    try {
        writePlayerFile(path, contents);
        m_messages.show({tr("Saved %1.").arg(name)});
    } catch (const FileError& error) {
        m_messages.showError(tr("Cannot save %1: %2").arg(name, error.reason()));
    }
}

void ExportPresenter::copy(const std::string& text, const QString& confirmation)
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    m_messages.show({confirmation});
}

} // namespace twenty48::app
