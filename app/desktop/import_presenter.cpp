#include "app/desktop/import_presenter.h"

#include "app/common/files.h"
#include "ui/words.h"

#include <QClipboard>
#include <QGuiApplication>

#include <utility>

namespace twenty48::app {
namespace {

constexpr QLatin1String neighboursAnsweredName("neighbours-offered");

} // namespace

ImportPresenter::ImportPresenter(SettingsStore& remembered, GameSwitcher& switcher, FileDialogs& dialogs,
                                 const ui::Actions& actions, const ui::Navigator& pages, ui::Messages& messages)
    : m_remembered(remembered), m_switcher(switcher), m_pages(pages), m_messages(messages)
{
    actions.on(ui::Command::Open, this,
               [this, &dialogs] { dialogs.askToOpen([this](const QString& path) { openFile(path); }); });
    actions.on(ui::Command::Paste, this, [this] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (data && (data->hasText() || data->hasUrls()))
            openData(*data);
        else
            m_messages.show({tr("There is no text on the clipboard.")});
    });
}

void ImportPresenter::openFile(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    open(name.isEmpty() ? path : name, [&] { return readContentsOfFile(path); });
}

void ImportPresenter::openData(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    if (urls.isEmpty() || !urls.first().isLocalFile()) {
        open({}, [&] { return formats::readAnything(plainTextOf(data.text())); });
        return;
    }
    for (const QUrl& url : urls)
        openFile(url.toLocalFile());
}

void ImportPresenter::open(const QString& source, const std::function<formats::Contents()>& read)
{
    const auto refuse = [&](const QString& cause) {
        m_messages.showError(source.isEmpty() ? tr("Cannot read that text: %1").arg(cause)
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

    if (!contents.record)
        return askToCount(contents);
    std::vector<formats::Note> notes = std::exchange(contents.notes, {});
    if (!m_pages.current().takeBoardOf(contents.record->game)) {
        m_switcher.open(std::move(contents));
        return tell(notes);
    }
    // A page takes the board alone.
    std::erase_if(notes, [](const formats::Note& note) { return note.kind == formats::Note::Kind::Score; });
    if (notes.empty())
        m_messages.hide();
    else
        m_messages.show({.text = ui::Words::notes(notes), .closable = true});
}

void ImportPresenter::tell(const std::vector<formats::Note>& notes)
{
    if (!notes.empty())
        m_messages.show({.text = ui::Words::notes(notes), .choices = m_switcher.waysBack(), .closable = true});
}

void ImportPresenter::askToCount(const formats::Contents& contents)
{
    // A best never falls, so it is not raised without a word.
    const formats::ForeignScore best = std::ranges::max(contents.scores, {}, &formats::ForeignScore::score);
    const QString points = ui::Words::points(best.score);
    const QString rules = ui::Words::rules(best.rules);
    const auto count = [this, contents, points, rules] {
        m_switcher.open(contents);
        m_messages.show({tr("Brought over a best of %1 for %2.").arg(points, rules)});
    };
    const QString question = tr("Count %1 toward your best for %2?").arg(points, rules);
    m_messages.show({.text = (ui::Words::notes(contents.notes) + ' ' + question).trimmed(),
                     .choices = {{tr("Bring over"), count}},
                     .closable = true});
}

void ImportPresenter::offerNeighbourData()
{
    if (m_remembered.values().contains(neighboursAnsweredName))
        return;
    const NeighbourData data = findNeighbourData();
    if (data.contents.empty())
        return;
    const auto stopAsking = [this] { m_remembered.set({{neighboursAnsweredName, "yes"}}); };
    const auto adopt = [this, data, stopAsking] {
        m_switcher.adopt(data);
        stopAsking();
        m_messages.show({tr("Your game and scores are here now.")});
    };
    m_messages.show(
        {.text = tr("Bring your game and scores over from %1?").arg(QLocale().createSeparatedList(data.programs)),
         .choices = {{tr("Bring over"), adopt}, {tr("No, thanks"), stopAsking}},
         .closable = true});
}

} // namespace twenty48::app
