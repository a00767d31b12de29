#pragma once

#include "ui/commands/held_key.h"
#include "ui/history/history_model.h"
#include "ui/settings.h"
#include "ui/shell/titled_page.h"
#include "ui/widgets/button.h"
#include "ui/widgets/chooser.h"

class QListView;

namespace twenty48::ui {

/// Every game, to sort, filter and act on.
class HistoryPage : public TitledPage {
    Q_OBJECT

public:
    enum class Request : std::uint8_t { Resume, Replay, Review, Analyse, Export, Delete };

    explicit HistoryPage(const Settings& settings);

    /// Keeps the filters, and the selection near where it was.
    void showGames(std::vector<GameSummary> games);
    /// For the same games with new accuracies. Says nothing, and keeps the place.
    void updateGames(std::vector<GameSummary> games);
    const HistoryModel& model() const { return *m_model; }
    bool analyse() override;

signals:
    void requested(twenty48::ui::HistoryPage::Request request, twenty48::GameId game);
    void undeleteRequested();
    void statisticsRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using Filter = bool (*)(const GameSummary&);
    /// Larger comes first.
    using SortKey = qint64 (*)(const GameSummary&);

    QLayout* makeFilters();
    QLayout* makeButtons();
    void applyQuery(int rowToSelect);
    void showSelection();
    const GameSummary* selected() const;
    void request(Request what);

    std::vector<GameSummary> m_games;
    HeldKey m_deleteKey;
    HistoryModel* m_model;
    Chooser<std::optional<Rules>>* m_rules = nullptr;
    Chooser<Filter>* m_outcome = nullptr;
    Chooser<SortKey>* m_order = nullptr;
    QListView* m_list = nullptr;
    QLabel* m_empty = nullptr;
    std::map<Request, Button*> m_buttons;
};

} // namespace twenty48::ui
