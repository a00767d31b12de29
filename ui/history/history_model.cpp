#include "ui/history/history_model.h"

#include "ui/words.h"

#include <map>

namespace twenty48::ui {

Choices<Rules> rulesChoices(std::span<const GameSummary> games, const Rules& always)
{
    std::map<Rules, int> counts{{always, 0}};
    for (const GameSummary& game : games)
        ++counts[game.rules];
    Choices<Rules> choices;
    for (const auto& [rules, count] : counts)
        choices.push_back({Words::rules(rules), rules});
    std::ranges::stable_sort(choices, std::greater(),
                             [&](const Choice<Rules>& choice) { return counts[choice.value]; });
    return choices;
}

void HistoryModel::setGames(std::vector<GameSummary> games)
{
    beginResetModel();
    m_games = std::move(games);
    endResetModel();
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_games.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const GameSummary& game = gameAt(index.row());
    return Words::joined({tr("Score %1").arg(Words::points(game.position.score)),
                          tr("top tile %1").arg(Words::tile(game.position.board.topTile())), outcomeOf(game),
                          kindOf(game), lengthOf(game)});
}

QString HistoryModel::outcomeOf(const GameSummary& game)
{
    return !game.over ? tr("In progress") : game.won() ? tr("Won") : tr("Game over");
}

QString HistoryModel::kindOf(const GameSummary& game)
{
    const QString accuracy = game.accuracy ? tr("accuracy %1").arg(qRound(*game.accuracy)) : QString();
    return Words::joined(QStringList{Words::rules(game.rules)} + Words::tags(game) << accuracy);
}

QString HistoryModel::lengthOf(const GameSummary& game)
{
    return Words::joined(
        {Words::dateAndTime(game.playedAt), Words::moveCount(game.moves), Words::duration(game.facts.timePlayed)});
}

} // namespace twenty48::ui
