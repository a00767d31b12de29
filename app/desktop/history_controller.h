#pragma once

#include "app/desktop/services.h"
#include "ui/history/history_page.h"

#include <QPointer>

namespace twenty48::app {

/// The list of games, with all that the player can do to one, and the statistics over them.
class HistoryController : public QObject {
    Q_OBJECT

public:
    explicit HistoryController(const Services& app);

signals:
    void replayRequested(const twenty48::app::GameSnapshot& stored);
    void reviewRequested(const twenty48::app::GameSnapshot& stored);
    void analysisRequested(const twenty48::app::GameSnapshot& stored);
    void exportRequested(const twenty48::app::GameSnapshot& stored);
    void csvRequested();
    void practiceRequested(std::optional<twenty48::coach::Habit> habit);
    void lessonRequested(twenty48::coach::Habit habit);

private:
    void openHistory();
    void listGames();
    void act(ui::HistoryPage::Request request, GameId id);
    void undelete();
    void offerToUndelete();
    void openStatistics();

    const Services& m_app;
    QPointer<ui::HistoryPage> m_page;
};

} // namespace twenty48::app
