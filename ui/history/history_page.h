#pragma once

#include "engine/history.h"
#include "ui/commands/keymap.h"
#include "ui/settings.h"
#include "ui/shell/titled_page.h"
#include "ui/widgets/button.h"
#include "ui/widgets/chooser.h"

#include <QAbstractListModel>

class QListView;

namespace twenty48::ui {

/// `always`, and each rule set that has a game, the most played first.
Choices<Rules> rulesChoices(std::span<const GameSummary> games, const Rules& always);

/// The games that the history lists.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    const std::vector<GameSummary>& allGames() const { return m_games; }
    void setGames(std::vector<GameSummary> games);
    const GameSummary& gameAt(int row) const { return m_games[row]; }
    int rowCount(const QModelIndex& parent = {}) const override;
    /// The display text is the whole row in words, for screen readers.
    QVariant data(const QModelIndex& index, int role) const override;

    static QString outcomeOf(const GameSummary& game);
    static QString kindOf(const GameSummary& game);
    static QString lengthOf(const GameSummary& game);

private:
    std::vector<GameSummary> m_games;
};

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
