#pragma once

#include "app/desktop/analysis.h"
#include "app/desktop/game_switcher.h"
#include "ui/shell/actions.h"

namespace twenty48::app {

/// Opens the analysis board over whatever page is showing, so that Back returns there.
class AnalysisPresenter : public QObject {
    Q_OBJECT

public:
    AnalysisPresenter(Session& session, Library& library, const coach::Coach& coach, GameSwitcher& switcher,
                      const ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages,
                      ui::Messages& messages);

    /// After `moves` turns of the game, and then those of `line`. A strict game that is still going is refused.
    void openGame(const GameSnapshot& stored, std::size_t moves, std::span<const Turn> line = {});
    /// Its lines are not kept.
    Analysis& openPosition(const Board& board, const Rules& rules);

signals:
    /// Before the page shows its first position.
    void opened(twenty48::app::Analysis& analysis);

private:
    Analysis& open(const GameSnapshot& stored);
    void analysePageInView();
    void openEditor();

    Session& m_session;
    Library& m_library;
    const coach::Coach& m_coach;
    GameSwitcher& m_switcher;
    const ui::Settings& m_settings;
    const ui::Actions& m_actions;
    ui::Navigator& m_pages;
    ui::Messages& m_messages;
};

} // namespace twenty48::app
