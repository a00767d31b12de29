#include "app/desktop/services.h"

#include <QCoreApplication>

namespace twenty48::app {

BackgroundReviews::BackgroundReviews(const GameStore& games, ReviewStore& reviews, const coach::Coach& coach,
                                     const ui::Navigator& pages)
    : m_pages(pages), m_queue(games, reviews, coach)
{
    connect(&pages, &ui::Navigator::pageChanged, this, [this] { setYielding(false); });
    connect(&m_queue, &ReviewRenewer::advanced, this, [this] {
        if (!m_nextRefresh.isActive())
            m_nextRefresh.start();
    });
    m_nextRefresh.callOnTimeout(this, [this] {
        if (const auto found = m_refreshers.find(&m_pages.current()); found != m_refreshers.end())
            found->second();
    });
}

void BackgroundReviews::runWhileShowing(const ui::Page* page, std::function<void()> refresh)
{
    m_refreshers[page] = std::move(refresh);
    connect(page, &QObject::destroyed, this, [this, page] { m_refreshers.erase(page); });
}

void BackgroundReviews::setYielding(bool yields)
{
    if (!yields && m_refreshers.contains(&m_pages.current()))
        m_queue.resume();
    else
        m_queue.pause();
}

void Services::showCoachFailure(const Failure& failure) const
{
    messages.showError(
        failure.outOfMemory
            ? QCoreApplication::translate("CoachFailure", "The coach ran out of memory. You can play on.")
            : QCoreApplication::translate("CoachFailure", "The coach could not finish: %1. You can play on.")
                  .arg(failure.cause));
}

coach::Progress Services::progress(const Rules& rules, const GameSummary* before) const
{
    return coach::progressOver(recentHabits(rules, before));
}

std::vector<coach::GameHabits> Services::recentHabits(const Rules& rules, const GameSummary* before) const
{
    constexpr int latestGames = 20;
    std::vector<coach::GameHabits> found;
    for (const GameSummary& game : library.games.lastFinished(latestGames, rules)) {
        const bool isEarlier = !before || (game.id != before->id && game.playedAt <= before->playedAt);
        if (const auto known = isEarlier && !game.isCoachs() ? library.reviews.habitsOf(game.id) : std::nullopt)
            found.insert(found.begin(), *known);
    }
    return found;
}

int Services::streakAt(const GameSummary& game) const
{
    return game.day && game.onTimeIn && game.isPlayers() ? streakDays(library.games.dailies())[*game.day] : 0;
}

GameSnapshot Services::loadGame(GameId id) const
{
    GameSnapshot stored = library.games.load(id);
    if (!stored)
        messages.showError(QCoreApplication::translate("Services", "This game cannot be read just now."));
    return stored;
}

} // namespace twenty48::app
