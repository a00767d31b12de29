#pragma once

#include "app/desktop/export_presenter.h"
#include "app/desktop/renewal_presenter.h"
#include "app/desktop/review_presenter.h"
#include "ui/history/history_page.h"

#include <QPointer>

namespace twenty48::app {

/// Opens the list of games, and does what the player asks with one.
class HistoryPresenter : public QObject {
    Q_OBJECT

public:
    HistoryPresenter(Session& session, Library& library, GameSwitcher& switcher, ReviewPresenter& reviews,
                     RenewalPresenter& renewal, ExportPresenter& exports, const ui::Settings& settings,
                     const ui::Actions& actions, ui::Navigator& pages, ui::Messages& messages);

private:
    void open();
    void listGames();
    void act(ui::HistoryPage::Request request, GameId id);
    /// Brings back the game deleted last.
    void undelete();
    void offerToUndelete();

    Session& m_session;
    Library& m_library;
    GameSwitcher& m_switcher;
    ReviewPresenter& m_reviews;
    RenewalPresenter& m_renewal;
    ExportPresenter& m_exports;
    const ui::Settings& m_settings;
    const ui::Actions& m_actions;
    ui::Navigator& m_pages;
    ui::Messages& m_messages;
    QPointer<ui::HistoryPage> m_page;
    std::vector<GameId> m_deleted;
};

} // namespace twenty48::app
