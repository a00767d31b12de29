#pragma once

#include "engine/history.h"

#include <QAbstractListModel>

namespace twenty48::ui {

/// The stored games, filtered and sorted.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Order : std::uint8_t { Newest, Oldest, Score, TopTile, Moves, Time };
    enum class Outcome : std::uint8_t { Any, InProgress, Won, Over, Unaided, Daily };

    struct Query {
        std::optional<Rules> rules;
        Outcome outcome = Outcome::Any;
        Order order = Order::Newest;
    };

    using QAbstractListModel::QAbstractListModel;

    const std::vector<GameSummary>& allGames() const { return m_games; }
    void setGames(std::vector<GameSummary> games);
    void setQuery(const Query& query);

    const GameSummary& gameAt(int row) const { return *m_shown[row]; }
    int rowCount(const QModelIndex& parent = {}) const override;
    /// The display text is the whole row in words, for screen readers.
    QVariant data(const QModelIndex& index, int role) const override;

    static QString outcomeOf(const GameSummary& game);
    static QString kindOf(const GameSummary& game);
    static QString lengthOf(const GameSummary& game);

private:
    void select();

    std::vector<GameSummary> m_games;
    std::vector<const GameSummary*> m_shown;
    Query m_query;
};

} // namespace twenty48::ui
