#include "ui/history/history_model.h"

#include "ui/words.h"

namespace twenty48::ui {
namespace {

bool hasOutcome(const GameSummary& game, HistoryModel::Outcome outcome)
{
    using enum HistoryModel::Outcome;
    switch (outcome) {
    case InProgress:
        return !game.over;
    case Won:
        return game.won();
    case Over:
        return game.over;
    case Unaided:
        return !game.facts.assisted();
    case Daily:
        return game.day.has_value();
    case Any:
        break;
    }
    return true;
}

/// Larger comes first.
qint64 sortKeyOf(const GameSummary& game, HistoryModel::Order order)
{
    const qint64 played = game.playedAt.time_since_epoch().count();
    using Order = HistoryModel::Order;
    switch (order) {
    case Order::Oldest:
        return -played;
    case Order::Score:
        return static_cast<qint64>(game.position.score.points());
    case Order::TopTile:
        return game.position.board.topTile().rank();
    case Order::Moves:
        return static_cast<qint64>(game.moves);
    case Order::Time:
        return game.facts.timePlayed.count();
    case Order::Newest:
        break;
    }
    return played;
}

} // namespace

void HistoryModel::setGames(std::vector<GameSummary> games)
{
    beginResetModel();
    m_games = std::move(games);
    select();
    endResetModel();
}

void HistoryModel::setQuery(const Query& query)
{
    beginResetModel();
    m_query = query;
    select();
    endResetModel();
}

void HistoryModel::select()
{
    m_shown.clear();
    for (const GameSummary& game : m_games) {
        if (game.rules == m_query.rules.value_or(game.rules) && hasOutcome(game, m_query.outcome))
            m_shown.push_back(&game);
    }
    std::ranges::sort(m_shown, std::greater(), [this](const GameSummary* game) {
        return std::tuple(sortKeyOf(*game, m_query.order), game->position.score, game->id);
    });
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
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
    const QString accuracy = game.accuracy ? tr("%1 accuracy").arg(Words::percent(*game.accuracy / 100)) : QString();
    return Words::joined(QStringList{Words::rules(game.rules)} + Words::tags(game) << accuracy);
}

QString HistoryModel::lengthOf(const GameSummary& game)
{
    return Words::joined(
        {Words::dateAndTime(game.playedAt), Words::moveCount(game.moves), Words::duration(game.facts.timePlayed)});
}

} // namespace twenty48::ui
