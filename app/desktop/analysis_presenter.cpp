#include "app/desktop/analysis_presenter.h"

#include "app/desktop/coach_failure.h"
#include "app/desktop/line_keeper.h"
#include "app/play/variation_notes.h"
#include "ui/learn/lesson_page.h"

namespace twenty48::app {

AnalysisPresenter::AnalysisPresenter(Session& session, Library& library, const coach::Coach& coach,
                                     GameSwitcher& switcher, const ui::Settings& settings, const ui::Actions& actions,
                                     ui::Navigator& pages, ui::Messages& messages)
    : m_session(session),
      m_library(library),
      m_coach(coach),
      m_switcher(switcher),
      m_settings(settings),
      m_actions(actions),
      m_pages(pages),
      m_messages(messages)
{
    actions.on(ui::Command::Analysis, this, [this] { analysePageInView(); });
    actions.on(ui::Command::SetUpPosition, this, [this] { openEditor(); });
}

Analysis& AnalysisPresenter::open(const GameSnapshot& stored)
{
    auto* page = new ui::AnalysisPage(m_settings);
    auto* analysis = new Analysis(m_session, m_library.reviews, m_coach, m_settings, stored, page);
    new LineKeeper(m_library.notes, m_messages, stored, page);
    connect(page, &ui::AnalysisPage::pasteRequested, m_actions[ui::Command::Paste], &QAction::trigger);
    connect(page, &ui::AnalysisPage::practiceRequested, &m_switcher, &GameSwitcher::practise);
    connect(analysis, &Analysis::failed, this,
            [this](const Failure& failure) { showCoachFailure(m_messages, failure); });
    emit opened(*analysis);
    m_pages.openOverCurrent(page);
    return *analysis;
}

void AnalysisPresenter::openGame(const GameSnapshot& stored, std::size_t moves, std::span<const Turn> line)
{
    if (barsHelp(stored->game))
        return m_switcher.explain(HelpNotice::RefusedForStrictGame);
    Variations lines = loadVariations(m_library.notes, stored);
    Spot spot{0, moves};
    for (const Turn& turn : line) {
        const std::optional<Spot> next = lines.play(spot, turn);
        if (!next)
            break;
        spot = *next;
    }
    if (!line.empty())
        saveVariations(m_library.notes, stored->id, lines);
    open(stored).page().showLines(std::move(lines), spot);
}

Analysis& AnalysisPresenter::openPosition(const Board& board, const Rules& rules)
{
    Analysis& analysis = open({});
    analysis.page().showPosition(board, rules);
    return analysis;
}

void AnalysisPresenter::analysePageInView()
{
    if (auto* lesson = qobject_cast<ui::LessonPage*>(&m_pages.current()))
        openPosition(lesson->view().board(), Rules::classic(lesson->view().board().size()));
    else if (!m_pages.current().analyse())
        openGame(m_session.snapshot(), m_session.game().moveCount());
}

void AnalysisPresenter::openEditor()
{
    using Purpose = ui::AnalysisPage::Purpose;
    if (auto* page = qobject_cast<ui::AnalysisPage*>(&m_pages.current())) {
        if (!page->isEditing())
            page->edit(page->board(), Purpose::Analysis);
        return;
    }
    const Game& game = m_session.game();
    if (barsHelp(game)) {
        // A few changed tiles would get its board past the rule on help, so the page gets only its rules.
        const Variations unrelated(std::make_shared<Game>(Setup::dealt(game.rules(), randomSeed())));
        return open({}).page().editLines(unrelated, {}, Board(game.rules().size));
    }
    const GameSnapshot stored = m_session.snapshot();
    open(stored).page().editLines(loadVariations(m_library.notes, stored), {0, game.moveCount()}, game.board());
}

} // namespace twenty48::app
