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
    HistoryPresenter(Session& session, const GameStore& games, GameSwitcher& switcher, ReviewPresenter& reviews,
                     RenewalPresenter& renewal, ExportPresenter& exports, const ui::Settings& settings,
                     const ui::Actions& actions, ui::Navigator& pages, ui::Messages& messages);

signals:
    void analysisRequested(const twenty48::app::GameSnapshot& stored);

private:
    void open();
    void listGames();
    void act(ui::HistoryPage::Request request, GameId id);
    void undelete();
    void offerToUndelete();

    Session& m_session;
    const GameStore& m_games;
    GameSwitcher& m_switcher;
    ReviewPresenter& m_reviews;
    RenewalPresenter& m_renewal;
    ExportPresenter& m_exports;
    const ui::Settings& m_settings;
    const ui::Actions& m_actions;
    ui::Navigator& m_pages;
    ui::Messages& m_messages;
    QPointer<ui::HistoryPage> m_page;
};

} // namespace twenty48::app
