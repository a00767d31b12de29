#include "app/desktop/learn_presenter.h"

#include "app/desktop/lesson_book.h"
#include "ui/learn/learn_page.h"
#include "ui/learn/lesson_page.h"
#include "ui/play/play_page.h"

#include <QJsonArray>

#include <algorithm>

namespace twenty48::app {
namespace {

/// A note for each lesson that was begun, named by its id.
constexpr QLatin1String lessonNotes("lesson");

} // namespace

LearnPresenter::LearnPresenter(NoteStore& notes, const GameStore& games, const ui::Settings& settings,
                               const ui::Actions& actions, ui::Navigator& pages, ui::Messages& messages)
    : m_notes(notes), m_games(games), m_settings(settings), m_actions(actions), m_pages(pages), m_messages(messages)
{
    actions.on(ui::Command::Learn, this, [this] { openList(); });
}

void LearnPresenter::openLessonOn(coach::Habit habit)
{
    const auto teaches = [habit](const ui::Lesson& lesson) { return std::ranges::count(lesson.habits, habit) > 0; };
    const auto found = std::ranges::find_if(lessons(), teaches);
    if (found == lessons().end())
        openList();
    else
        openLesson(static_cast<std::size_t>(found - lessons().begin()));
}

void LearnPresenter::offerLessons()
{
    // While the library is out of reach, everyone looks new.
    if (!m_games.isWritable() || !m_notes.find(offerNotes).empty())
        return;
    m_notes.put(offerNotes, {}, {{"settled", true}});
    const bool isBusy = m_messages.isShowing() || !qobject_cast<ui::PlayPage*>(&m_pages.current());
    if (isBusy || !m_games.list().empty())
        return;
    m_messages.show(
        {.text = tr("New to 2048?"), .choices = {{tr("Take a lesson"), [this] { openList(); }}}, .sparesTiles = true});
}

const std::vector<ui::Lesson>& LearnPresenter::lessons()
{
    if (m_lessons.empty())
        m_lessons = readLessons(shippedLessons());
    return m_lessons;
}

std::vector<ui::LessonProgress> LearnPresenter::storedProgress()
{
    NoteStore::Notes notes = m_notes.find(lessonNotes);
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

void LearnPresenter::store(const QString& lesson, const ui::LessonProgress& progress)
{
    QJsonArray solved;
    for (const std::size_t step : progress.solved)
        solved.append(static_cast<int>(step));
    m_notes.put(lessonNotes, {.name = lesson}, {{"solved", solved}, {"finished", progress.finished}});
}

void LearnPresenter::openList()
{
    auto* page =
        new ui::LearnPage(lessons(), m_actions[ui::Command::Drill], m_actions[ui::Command::Endgames], m_settings);
    connect(page, &ui::Page::entered, this, [this, page] { page->showProgress(storedProgress()); });
    connect(page, &ui::LearnPage::lessonChosen, this, &LearnPresenter::openLesson);
    m_pages.open(page);
}

void LearnPresenter::openLesson(std::size_t index)
{
    auto* page = new ui::LessonPage(lessons()[index], storedProgress()[index], index, lessons().size(), m_settings);
    connect(page, &ui::LessonPage::progressed, this,
            [this, index](const ui::LessonProgress& progress) { store(lessons()[index].id, progress); });
    connect(page, &ui::LessonPage::onwardRequested, this, [this, index] {
        if (index + 1 < lessons().size())
            openLesson(index + 1);
        else
            m_pages.goHome();
    });
    m_pages.open(page);
    page->begin();
}

} // namespace twenty48::app
