#include "app/desktop/learn_controller.h"

#include "app/desktop/lesson_book.h"
#include "app/play/puzzle_dealer.h"
#include "ui/learn/learn_page.h"
#include "ui/learn/lesson_page.h"
#include "ui/learn/puzzle_page.h"
#include "ui/play/play_page.h"

#include <QJsonArray>

#include <algorithm>

namespace twenty48::app {
namespace {

/// A note for each lesson that was begun, named by its id.
constexpr QLatin1String lessonNotes("lesson");

/// Feeds the puzzle page, which owns it. The next puzzle is looked for while the player reads the last one's answer.
class PuzzleFeed : public QObject {
public:
    PuzzleFeed(const Services& app, ui::PuzzlePage& page, std::optional<coach::Formation> drilled)
        : QObject(&page),
          m_page(page),
          m_drilled(std::move(drilled)),
          m_backgroundReviews(app.backgroundReviews),
          m_dealer(app.library.reviews.puzzles(), app.coach, randomSeed(), app.progress(Rules()).corner)
    {
        connect(&page, &ui::PuzzlePage::habitChosen, this, &PuzzleFeed::startOver);
        connect(&page, &ui::PuzzlePage::answered, this, &PuzzleFeed::noteAnswer);
        connect(&page, &ui::PuzzlePage::onwardRequested, this, &PuzzleFeed::goOn);
        // An answer that has been looked up says nothing of the player's memory.
        connect(&page, &ui::PuzzlePage::analysisRequested, this, &PuzzleFeed::skip);
        connect(&page, &ui::PuzzlePage::endgameRequested, this, &PuzzleFeed::skip);
        connect(&m_dealer, &PuzzleDealer::dealt, this, &PuzzleFeed::receive);
        connect(&m_dealer, &PuzzleDealer::ranOut, this, &PuzzleFeed::giveUp);
        connect(&m_dealer, &PuzzleDealer::failed, this, &PuzzleFeed::giveUp);
        app.showFailuresOf(m_dealer);
        startOver();
    }

private:
    void startOver()
    {
        m_asked.reset();
        m_page.showWaiting();
        lookForNext();
    }

    void lookForNext()
    {
        m_next.reset();
        setLooking(true);
        if (m_drilled)
            m_dealer.requestSlipIn(m_drilled->endgame());
        else
            m_dealer.request(m_page.habit(), now());
    }

    void setLooking(bool looking)
    {
        m_isLooking = looking;
        m_backgroundReviews.setYielding(looking);
    }

    void noteAnswer(bool solved)
    {
        if (const std::optional<DealtPuzzle> answered = std::exchange(m_asked, {}))
            m_dealer.noteAnswer(*answered, solved, now());
        lookForNext();
    }

    void skip()
    {
        if (const std::optional<DealtPuzzle> skipped = std::exchange(m_asked, {}))
            m_dealer.skip(*skipped);
    }

    void goOn()
    {
        skip();
        if (m_next)
            ask(*std::exchange(m_next, {}));
        else if (m_isLooking)
            m_page.showWaiting();
        else if (m_drilled && !m_page.puzzle())
            emit m_page.backRequested();
        else
            startOver();
    }

    void receive(const DealtPuzzle& found)
    {
        setLooking(false);
        if (m_page.puzzle())
            m_next = found;
        else
            ask(found);
    }

    void giveUp()
    {
        setLooking(false);
        if (!m_page.puzzle())
            m_page.showNoPuzzle();
    }

    void ask(const DealtPuzzle& found)
    {
        using Origin = ui::PuzzlePage::Origin;
        m_asked = found;
        const Origin generated = found.schedule.isNew() ? Origin::Generated : Origin::MissedBefore;
        m_page.showPuzzle(found.turned, found.card || found.puzzle.endgame ? Origin::OwnMistake : generated);
    }

    ui::PuzzlePage& m_page;
    std::optional<coach::Formation> m_drilled;
    BackgroundReviews& m_backgroundReviews;
    PuzzleDealer m_dealer;
    /// On the page, and not yet answered.
    std::optional<DealtPuzzle> m_asked;
    std::optional<DealtPuzzle> m_next;
    bool m_isLooking = false;
};

} // namespace

LearnController::LearnController(const Services& services) : m_app(services)
{
    m_app.actions.on(ui::Command::Learn, this, [this] { openList(); });
    m_app.actions.on(ui::Command::Drill, this, [this] { openPuzzles({}); });
}

void LearnController::openLessonOn(coach::Habit habit)
{
    const auto teaches = [habit](const ui::Lesson& lesson) { return std::ranges::count(lesson.habits, habit) > 0; };
    const auto found = std::ranges::find_if(lessons(), teaches);
    if (found == lessons().end())
        openList();
    else
        openLesson(static_cast<std::size_t>(found - lessons().begin()));
}

void LearnController::openPuzzlePage(std::optional<coach::Habit> habit, const std::optional<coach::Formation>& drilled)
{
    auto* page = new ui::PuzzlePage(habit, m_app.settings);
    connect(page, &ui::PuzzlePage::playOnRequested, &m_app.switcher, &GameSwitcher::practise);
    connect(page, &ui::PuzzlePage::analysisRequested, this, &LearnController::analysisRequested);
    connect(page, &ui::PuzzlePage::endgameRequested, this, &LearnController::endgameRequested);
    // New reviews bring the player's own mistakes, which the next deal finds by itself.
    m_app.backgroundReviews.runWhileShowing(page, [] {});
    if (drilled) {
        page->keepTo(*drilled);
        m_app.pages.openOverCurrent(page);
    } else {
        m_app.pages.open(page);
    }
    new PuzzleFeed(m_app, *page, drilled);
}

void LearnController::offerLessons()
{
    Library& library = m_app.library;
    // While the library is out of reach, everyone looks new.
    if (!library.games.isWritable() || !library.notes.find(offerNotes).empty())
        return;
    library.notes.put(offerNotes, {}, {{"settled", true}});
    const bool isBusy = m_app.messages.isShowing() || !qobject_cast<ui::PlayPage*>(&m_app.pages.current());
    if (isBusy || !library.games.list().empty())
        return;
    m_app.messages.show({.text = tr("New to 2048?"), .choices = {{tr("Take a lesson"), [this] { openList(); }}}});
}

const std::vector<ui::Lesson>& LearnController::lessons()
{
    if (m_lessons.empty())
        m_lessons = readLessons(shippedLessons());
    return m_lessons;
}

std::vector<ui::LessonProgress> LearnController::storedProgress()
{
    NoteStore::Notes notes = m_app.library.notes.find(lessonNotes);
    std::vector<ui::LessonProgress> all;
    for (const ui::Lesson& lesson : lessons()) {
        const QJsonObject& note = notes[{.name = lesson.id}];
        ui::LessonProgress progress{{}, note["finished"].toBool()};
        for (std::size_t step = 0; step < lesson.exercises.size(); ++step) {
            if (note["solved"].toArray().contains(static_cast<int>(step)))
                progress.solved.insert(step);
        }
        all.push_back(std::move(progress));
    }
    return all;
}

void LearnController::store(const QString& lesson, const ui::LessonProgress& progress)
{
    QJsonArray solved;
    for (const std::size_t step : progress.solved)
        solved.append(static_cast<int>(step));
    m_app.library.notes.put(lessonNotes, {.name = lesson}, {{"solved", solved}, {"finished", progress.finished}});
}

void LearnController::openList()
{
    const ui::Actions& actions = m_app.actions;
    auto* page =
        new ui::LearnPage(lessons(), actions[ui::Command::Drill], actions[ui::Command::Endgames], m_app.settings);
    connect(page, &ui::Page::entered, this, [this, page] { page->showProgress(storedProgress()); });
    connect(page, &ui::LearnPage::lessonChosen, this, &LearnController::openLesson);
    m_app.pages.open(page);
}

void LearnController::openLesson(std::size_t index)
{
    auto* page = new ui::LessonPage(lessons()[index], storedProgress()[index], index, lessons().size(), m_app.settings);
    connect(page, &ui::LessonPage::progressed, this,
            [this, index](const ui::LessonProgress& progress) { store(lessons()[index].id, progress); });
    connect(page, &ui::LessonPage::analysisRequested, this, &LearnController::analysisRequested);
    connect(page, &ui::LessonPage::sequelRequested, this, [this, index] {
        if (index + 1 < lessons().size())
            openLesson(index + 1);
        else
            m_app.switcher.start(Setup::dealt(Rules(), randomSeed()));
    });
    m_app.pages.open(page);
}

} // namespace twenty48::app
