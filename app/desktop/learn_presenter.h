#pragma once

#include "app/storage/game_store.h"
#include "app/storage/note_store.h"
#include "ui/learn/lesson.h"
#include "ui/shell/actions.h"
#include "ui/shell/messages.h"

#include <QCoreApplication>

namespace twenty48::app {

/// Opens the Learn page and its lessons, and keeps the player's progress.
class LearnPresenter : public QObject {
    Q_DECLARE_TR_FUNCTIONS(LearnPresenter)

public:
    /// The kind of the note that says that the time for `offerLessons` has passed.
    static constexpr QLatin1String offerNotes{"lesson-offer"};

    LearnPresenter(NoteStore& notes, const GameStore& games, const ui::Settings& settings, const ui::Actions& actions,
                   ui::Navigator& pages, ui::Messages& messages);

    /// Opens the lesson that teaches how to be rid of `habit`, over the current page.
    void openLessonOn(coach::Habit habit);
    /// On the first launch alone, tells a player with no games that there are lessons, unless another message is up.
    void offerLessons();

private:
    const std::vector<ui::Lesson>& lessons();
    std::vector<ui::LessonProgress> storedProgress();
    void store(const QString& lesson, const ui::LessonProgress& progress);
    void openList();
    void openLesson(std::size_t index);

    NoteStore& m_notes;
    const GameStore& m_games;
    const ui::Settings& m_settings;
    const ui::Actions& m_actions;
    ui::Navigator& m_pages;
    ui::Messages& m_messages;
    /// Empty until they are first needed.
    std::vector<ui::Lesson> m_lessons;
};

} // namespace twenty48::app
