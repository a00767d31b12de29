#include "app/desktop/files_controller.h"

#include "app/common/files.h"
#include "app/play/history_csv.h"
#include "app/play/importer.h"
#include "ui/share/result_picture.h"
#include "ui/share/share_words.h"
#include "ui/words.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QDateTime>
#include <QFileDialog>
#include <QFileInfo>
#include <QMimeData>

#include <utility>

namespace twenty48::app {
namespace {

constexpr QLatin1String offerAnsweredName("neighbours-offered");

/// One row to a line, with tabs: it pastes into a spreadsheet, and back.
std::string asTable(const Board& board)
{
    std::string text = toText(board);
    std::ranges::replace(text, ' ', '\t');
    std::ranges::replace(text, '/', '\n');
    return text + '\n';
}

QString gameCodeOf(const StoredGame& stored)
{
    return QString::fromStdString(formats::writeGameCode(stored.game.setup()));
}

QString fileStemOf(const StoredGame& stored)
{
    const QDate day = QDateTime::fromMSecsSinceEpoch(stored.startedAt.time_since_epoch().count()).date();
    return QStringLiteral("2048-%1-%2").arg(day.toString(Qt::ISODate)).arg(stored.game.score().points());
}

} // namespace

FilesController::FilesController(const Services& app, QWidget& window) : m_app(app), m_window(window)
{
    const Session& session = app.session;
    app.actions.on(ui::Command::Open, this, [this] {
        QFileDialog* dialog = makeDialog(tr("Open a game"), [this](const QString& path) { openFile(path); });
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->open();
    });
    app.actions.on(ui::Command::Paste, this, [this] { paste(); });
    app.actions.on(ui::Command::Save, this, [this, &session] { askToSave(session.snapshot()); });
    app.actions.on(ui::Command::CopyCode, this, [this, &session] {
        copy(gameCodeOf(session.current()), tr("Code copied. A friend who pastes it gets the same tiles."));
    });
    app.actions.on(ui::Command::CopyBoard, this,
                   [this, &session] { copyBoard(session.game().board(), ui::AnalysisPage::Notation::Table); });
    app.actions.on(ui::Command::CopyGame, this, [this, &session] {
        copy(tr("Race me in Twenty48: copy all of this, and paste it there.") + '\n' +
                 QString::fromStdString(formats::writeRecord(session.current().record())),
             tr("Game copied. A friend who pastes it can race you."));
    });
    app.actions.on(ui::Command::CopyResult, this, [this, &session] {
        const GameSummary game = session.current().summary();
        copy(ui::ShareWords::message(game, gameCodeOf(session.current()), m_app.streakAt(game)), tr("Result copied."));
    });
    app.actions.on(ui::Command::CopyPicture, this, [this, &session] {
        QGuiApplication::clipboard()->setImage(pictureOf(session.current()));
        m_app.messages.show({tr("Picture copied.")});
    });
    app.actions.on(ui::Command::SavePicture, this, [this, &session] { askToSavePicture(session.snapshot()); });
}

void FilesController::copyBoard(const Board& board, ui::AnalysisPage::Notation notation)
{
    using enum ui::AnalysisPage::Notation;
    const std::optional<std::string> text = notation == Table ? asTable(board)
                                            : notation == Hex ? formats::writeHexBoard(board)
                                                              : formats::writeVerseLink(board);
    if (text)
        copy(QString::fromStdString(*text), tr("Board copied."));
    else
        m_app.messages.showError(tr("That form has no room for a board of this size, or for tiles this large."));
}

void FilesController::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && (data->hasText() || data->hasUrls()))
        openData(*data);
    else
        m_app.messages.show({tr("There is no text on the clipboard.")});
}

void FilesController::openFile(const QString& path, Racing racing)
{
    const QString name = QFileInfo(path).fileName();
    open(name.isEmpty() ? path : name, [&] { return readContentsOfFile(path); }, racing);
}

void FilesController::openData(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    if (urls.isEmpty() || !urls.first().isLocalFile()) {
        open({}, [&] { return formats::readAnything(plainTextOf(data.text())); });
        return;
    }
    for (const QUrl& url : urls)
        openFile(url.toLocalFile(), urls.size() == 1 ? Racing::Offered : Racing::Never);
}

void FilesController::open(const QString& source, const std::function<formats::Contents()>& read, Racing racing)
{
    const auto refuse = [&](const QString& cause) {
        m_app.messages.showError(source.isEmpty() ? tr("Cannot read that text: %1").arg(cause)
                                                  : tr("Cannot open %1: %2").arg(source, cause));
    };
    formats::Contents contents;
    try {
        contents = read();
    } catch (const InputError& error) {
        return refuse(ui::Words::error(error));
    } catch (const FileError& error) {
        return refuse(error.reason());
    } catch (const std::bad_alloc&) {
        return refuse(tr("there is not enough memory"));
    }

    const bool canRace =
        contents.record && contents.format == formats::Format::Record && Race::canShareTiles(contents.record->game);
    if (racing == Racing::Asked && !canRace)
        return refuse(tr("a race needs a Twenty48 record of 1 to %1 moves, whose tiles all came from one seed")
                          .arg(ui::Words::number(Race::mostMoves)));
    if (!contents.record)
        return askToCount(contents);
    if (racing == Racing::Asked)
        return emit raceRequested(contents.record->game);
    std::vector<formats::Note> notes = contents.notes;
    if (!m_app.pages.current().takeBoardOf(contents.record->game)) {
        if (canRace && racing == Racing::Offered && !m_app.library.games.twinOf(contents.record->game))
            return offerRace(contents);
        return putOnBoard(std::move(contents));
    }
    // A page takes the board alone.
    std::erase_if(notes, [](const formats::Note& note) { return note.kind == formats::Note::Kind::Score; });
    if (notes.empty())
        m_app.messages.hide();
    else
        m_app.messages.show({.text = ui::Words::notes(notes), .closable = true});
}

void FilesController::offerRace(const formats::Contents& contents)
{
    const Game& theirs = contents.record.value().game;
    //: %1 names the rules, such as "Classic · 4 × 4".
    m_app.messages.show({.text = tr("A game to beat: %1").arg(ui::Words::rules(theirs.rules())),
                         .choices = {{tr("Race it"), [this, theirs] { emit raceRequested(theirs); }},
                                     {tr("Show it"), [this, contents] { putOnBoard(contents); }}},
                         .closable = true});
}

void FilesController::putOnBoard(formats::Contents contents)
{
    const bool isCode = contents.format == formats::Format::GameCode;
    const std::vector<formats::Note> notes = contents.notes;
    const std::optional<formats::Contents> other = notes.empty() ? std::nullopt : formats::withFours(contents);
    importContents(m_app.switcher.atTheBoard(), std::move(contents));
    const auto replace = [this, other, first = m_app.session.current().id] {
        const StoredGame& shown = m_app.session.current();
        const bool isUnused = shown.id == first && !shown.ranked && shown.game.turns().empty();
        if (isUnused)
            m_app.switcher.goBack(); // So that the way back still leads to the player's own game.
        putOnBoard(other.value());
        if (isUnused)
            m_app.session.remove(first);
    };
    tell(notes,
         other ? std::vector<ui::Message::Choice>{{tr("With fours"), replace}} : std::vector<ui::Message::Choice>());
    // It may have been on the board already, and then nothing else would answer.
    if (isCode && m_app.session.game().setup().day && m_app.session.current().begun)
        m_app.messages.show({tr("This is your own game of that day.")});
}

void FilesController::tell(const std::vector<formats::Note>& notes, std::vector<ui::Message::Choice> choices)
{
    std::ranges::copy(m_app.switcher.waysBack(), std::back_inserter(choices));
    if (!notes.empty())
        m_app.messages.show({.text = ui::Words::notes(notes), .choices = choices, .closable = true});
}

void FilesController::askToCount(const formats::Contents& contents)
{
    // A best never falls, so it is not raised without a word.
    const formats::ForeignScore best = std::ranges::max(contents.scores, {}, &formats::ForeignScore::score);
    const QString points = ui::Words::points(best.score);
    const QString rules = ui::Words::rules(best.rules);
    const auto count = [this, contents, points, rules] {
        importContents(m_app.switcher.atTheBoard(), contents);
        m_app.messages.show({tr("Brought over a best of %1 for %2.").arg(points, rules)});
    };
    std::vector<ui::Message::Choice> choices{{tr("Bring over"), count}};
    if (const std::optional<formats::Contents> other = formats::withFours(contents))
        choices.push_back({tr("With fours"), [this, other] { askToCount(*other); }});
    const QString question = tr("Count %1 toward your best for %2?").arg(points, rules);
    m_app.messages.show(
        {.text = (ui::Words::notes(contents.notes) + ' ' + question).trimmed(), .choices = choices, .closable = true});
}

void FilesController::offerOtherProgramsData()
{
    if (m_app.library.settings.values().contains(offerAnsweredName))
        return;
    const OtherProgramsData data = findOtherProgramsData();
    if (data.contents.empty())
        return;
    const auto stopAsking = [this] { m_app.library.settings.set({{offerAnsweredName, "yes"}}); };
    const auto adopt = [this, stopAsking](const std::vector<formats::Contents>& found) {
        for (const formats::Contents& contents : found)
            importContents(m_app.switcher.atTheBoard(), contents, Session::Owner::Player);
        stopAsking();
        m_app.messages.show({tr("Your game and scores are here now.")});
    };
    ui::Message offer{
        .text = tr("Bring your game and scores over from %1?").arg(QLocale().createSeparatedList(data.programs)),
        .choices = {{tr("Bring over"), [adopt, data] { adopt(data.contents); }}},
        .closable = true};
    const auto unsure = std::ranges::find_if(
        data.contents, [](const formats::Contents& one) { return formats::withFours(one).has_value(); });
    if (unsure != data.contents.end()) {
        std::vector<formats::Contents> others = data.contents;
        for (formats::Contents& contents : others)
            contents = formats::withFours(contents).value_or(contents);
        offer.text += ' ' + ui::Words::notes(unsure->notes);
        offer.choices.push_back({tr("With fours"), [adopt, others] { adopt(others); }});
    }
    offer.choices.push_back({tr("No, thanks"), stopAsking});
    m_app.messages.show(offer);
}

void FilesController::askToSave(const GameSnapshot& stored)
{
    askWhereToSave(fileStemOf(*stored) + QString::fromUtf8(formats::recordExtension), tr("Twenty48 games"),
                   [this, stored](const QString& path) { write(path, formats::writeRecord(stored->record())); });
}

void FilesController::askToExportCsv()
{
    askWhereToSave("2048-games.csv", tr("Spreadsheets"),
                   [this](const QString& path) { write(path, historyAsCsv(m_app.library.games.list())); });
}

void FilesController::askToSavePicture(const GameSnapshot& stored)
{
    askWhereToSave(fileStemOf(*stored) + ".png", tr("Pictures"), [this, stored](const QString& path) {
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

void FilesController::askWhereToSave(const QString& suggestedName, const QString& kind, const UsePath& use)
{
    // The dialog gets no default suffix: Qt would add it after a native dialog has asked about the name without it.
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog* dialog = makeDialog(tr("Save as a file"),
                                     [this, suffix, use](const QString& chosen) { completeName(chosen, suffix, use); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(QStringLiteral("%1 (*.%2)").arg(kind, suffix));
    dialog->selectFile(suggestedName);
    dialog->open();
}

void FilesController::completeName(const QString& chosen, const QString& suffix, const UsePath& use)
{
    // If the chosen file exists, the dialog has asked, and it is the one that the player agreed to replace.
    if (const QFileInfo file(chosen); file.exists() || file.fileName().contains('.'))
        return use(chosen);
    const QString path = chosen + '.' + suffix;
    if (!QFileInfo::exists(path))
        return use(path);
    m_app.messages.show({.text = tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                         .choices = {{tr("Replace"), [use, path] { use(path); }}},
                         .closable = true});
}

QFileDialog* FilesController::makeDialog(const QString& title, const UsePath& use)
{
    m_app.advisor.standDown(); // Autoplay must not go on behind the dialog.
    auto* dialog = new QFileDialog(&m_window, title, m_lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setSupportedSchemes({"file"});
    connect(dialog, &QFileDialog::fileSelected, this, [this, use](const QString& path) {
        m_lastFolder = QFileInfo(path).absolutePath();
        use(path);
    });
    return dialog;
}

} // namespace twenty48::app
