#pragma once

#include "app/storage/drill_card.h"
#include "app/storage/habit_store.h"
#include "app/storage/stored_game.h"

namespace twenty48::app {

class Database;

/// The coach's verdicts on games, and the cards that keep their mistakes as puzzles.
class ReviewStore {
public:
    struct Remembered {
        /// For the first turns of the game. Empty if those have changed, or another version of the coach graded them.
        std::vector<coach::Verdict> verdicts;
        /// They were stored by `saveWhole`.
        bool whole = false;
        /// The moves of the cards that another version of the coach priced. Such cards are never dealt.
        std::set<std::size_t> outdatedCards;
    };

    explicit ReviewStore(Database& database) : m_database(database), m_habits(database) {}

    HabitStore& habits() { return m_habits; }

    Remembered load(const StoredGame& stored) const;
    /// A game with an outdated review stays outdated until a whole one replaces it.
    void saveSoFar(const StoredGame& stored, std::span<const coach::Verdict> verdicts);
    /// The accuracy shows for as long as the game stands where it does. Outdated cards go; a card that was there before
    /// keeps its progress.
    void saveWhole(const StoredGame& stored, std::span<const coach::Verdict> verdicts, double accuracy,
                   std::span<const DrillCard> cards);
    /// Games with a review or a card by another version of the coach; the latest played first.
    std::vector<GameId> outdatedGames() const;

    /// Those that are due: first the ones that were tried before, the longest unseen first, and then new ones from the
    /// latest game on.
    std::vector<DrillCard> dealCards(int count, Timestamp time = now()) const;
    void noteAnswer(const DrillCard& card, bool solved, Timestamp time = now());
    /// For cards that were never tried.
    void discard(std::span<const DrillCard> cards);
    void discardCardsOf(GameId game);

private:
    coach::Recall recallOf(const DrillCard& card) const;

    Database& m_database;
    HabitStore m_habits;
};

} // namespace twenty48::app
