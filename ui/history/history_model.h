#pragma once

#include "engine/history.h"
#include "ui/widgets/chooser.h"

#include <QAbstractListModel>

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

} // namespace twenty48::ui
