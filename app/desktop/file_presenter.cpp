#include "app/desktop/file_presenter.h"

#include "app/common/files.h"
#include "app/play/history_csv.h"
#include "ui/analysis/editor_page.h"
#include "ui/words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace twenty48::app {
namespace {

constexpr QLatin1String neighboursOfferedName("neighbours-offered");

QString recordSuffix()
{
    return QString::fromUtf8(formats::recordExtension);
}

/// One row to a line, with tabs: it pastes into a spreadsheet, and back.
std::string asTable(const Board& board)
{
    std::string text = toText(board);
    std::ranges::replace(text, ' ', '\t');
    std::ranges::replace(text, '/', '\n');
    return text + '\n';
}

} // namespace

using ui::Command;

FilePresenter::FilePresenter(const Parts& parts) : m_parts(parts), m_importer(parts.session, parts.library)
{
    parts.on(Command::Open, this, [this] {
        QFileDialog* dialog = makeDialog(tr("Open a game"), [this](const QString& path) { openFile(path); });
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->open();
    });
    parts.on(Command::Save, this, [this] { askToSave(m_parts.session.current()); });
    parts.on(Command::CopyCode, this, [this] {
        copy(formats::writeGameCode(m_parts.session.game().setup()),
             tr("Code copied. A friend who pastes it gets the same tiles."));
    });
    parts.on(Command::CopyBoard, this, [this] { copy(asTable(m_parts.session.game().board()), tr("Board copied.")); });
    parts.on(Command::Paste, this, [this] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (data && (data->hasText() || data->hasUrls()))
            openData(*data);
        else
            m_parts.window.showMessage({tr("There is no text on the clipboard.")});
    });
    connect(&parts.window, &ui::MainWindow::dropped, this, &FilePresenter::openData);
}

void FilePresenter::openFile(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    open(name.isEmpty() ? path : name, [&] {
        const QByteArray bytes = readPlayerFile(path);
        return formats::readAnything({bytes.constData(), static_cast<std::size_t>(bytes.size())}, name.toStdString());
    });
}

void FilePresenter::openData(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    if (urls.isEmpty() || !urls.first().isLocalFile()) {
        open({}, [&] { return formats::readAnything(data.text().toStdString()); });
        return;
    }
    for (const QUrl& url : urls)
        openFile(url.toLocalFile());
}

void FilePresenter::open(const QString& source, const std::function<formats::Contents()>& read)
{
    const auto refuse = [&](const QString& cause) {
        m_parts.window.showError(source.isEmpty() ? tr("Cannot read that text: %1").arg(cause)
                                                  : tr("Cannot open %1: %2").arg(source, cause));
    };
    formats::Contents contents;
    try {
        contents = read();
    } catch (const InputError& error) {
        return refuse(ui::Words::error(error));
    } catch (const FileError& error) {
        return refuse(error.reason());
    }

    auto* editor = qobject_cast<ui::EditorPage*>(m_parts.window.currentPage());
    if (editor && contents.record)
        return editor->showBoard(contents.record->game.board());

    m_parts.window.showPlayPage();
    if (contents.record)
        m_importer.open(std::move(contents));
    else
        askToCount(contents);
}

void FilePresenter::askToCount(const formats::Contents& contents)
{
    // A best never falls, so it is not raised without a word.
    const formats::ForeignScore best = std::ranges::max(contents.scores, {}, &formats::ForeignScore::score);
    const QString points = ui::Words::points(best.score);
    const QString rules = ui::Words::rules(best.rules);
    const auto count = [this, contents, points, rules] {
        m_importer.open(contents);
        m_parts.window.showMessage({tr("Brought over a best of %1 for %2.").arg(points, rules)});
    };
    m_parts.window.showMessage({.text = tr("Count %1 toward your best for %2?").arg(points, rules),
                                .choices = {{tr("Bring over"), count}},
                                .closable = true});
}

void FilePresenter::copy(const std::string& text, const QString& confirmation)
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    m_parts.window.showMessage({confirmation});
}

void FilePresenter::askToSave(const SharedGame& stored)
{
    const QDateTime started = QDateTime::fromMSecsSinceEpoch(stored->startedAt.time_since_epoch().count());
    const QString name =
        QStringLiteral("2048-%1-%2").arg(started.toString("yyyy-MM-dd")).arg(stored->game.score().points());
    askToWrite(name + recordSuffix(), tr("Twenty48 games"),
               [stored] { return QByteArray::fromStdString(formats::writeRecord(stored->record())); });
}

void FilePresenter::askToExportCsv()
{
    askToWrite("2048-games.csv", tr("Spreadsheets"), [this] { return historyAsCsv(m_parts.library.games()); });
}

QFileDialog* FilePresenter::makeDialog(const QString& title, const std::function<void(const QString&)>& usePath)
{
    m_parts.advisor.standDown();
    auto* dialog = new QFileDialog(&m_parts.window, title, m_lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setSupportedSchemes({"file"});
    connect(dialog, &QFileDialog::fileSelected, this, [this, usePath](const QString& path) {
        m_lastFolder = QFileInfo(path).absolutePath();
        usePath(path);
    });
    return dialog;
}

void FilePresenter::askToWrite(const QString& suggestedName, const QString& filter,
                               const std::function<QByteArray()>& contents)
{
    QFileDialog* dialog = makeDialog(tr("Save as a file"), [this, contents](const QString& path) {
        const QString name = QFileInfo(path).fileName();
        try {
            writePlayerFile(path, contents());
            m_parts.window.showMessage({tr("Saved %1.").arg(name)});
        } catch (const FileError& error) {
            m_parts.window.showError(tr("Cannot save %1: %2").arg(name, error.reason()));
        }
    });
    const QString suffix = QFileInfo(suggestedName).suffix();
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(QStringLiteral("%1 (*.%2)").arg(filter, suffix));
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suggestedName);
    dialog->open();
}

void FilePresenter::offerNeighbourData()
{
    if (m_parts.library.settings().contains(neighboursOfferedName))
        return;
    const NeighbourData data = findNeighbourData();
    if (data.contents.empty())
        return;
    m_parts.library.setSettings({{neighboursOfferedName, "yes"}});
    const auto adopt = [this, data] {
        m_importer.adopt(data);
        m_parts.window.showMessage({tr("Your game and scores are here now.")});
    };
    m_parts.window.showMessage(
        {.text = tr("Bring your game and scores over from %1?").arg(QLocale().createSeparatedList(data.programs)),
         .choices = {{tr("Bring over"), adopt}},
         .closable = true});
}

} // namespace twenty48::app
