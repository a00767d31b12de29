#pragma once

#include "app/storage/stored_game.h"
#include "engine/coach/drill_card.h"

namespace twenty48::app {

class Database;

/// The coach's verdicts on games, and the drill cards made from them.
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

    explicit ReviewStore(Database& database) : m_database(database) {}

    Remembered load(const StoredGame& stored) const;
    /// A game with an outdated review stays outdated until a whole one replaces it.
    void saveSoFar(const StoredGame& stored, std::span<const coach::Verdict> verdicts);
    /// The accuracy shows for as long as the game stands where it does. Outdated cards go; a card that was there before
    /// keeps its progress.
    void saveWhole(const StoredGame& stored, std::span<const coach::Verdict> verdicts, double accuracy,
                   std::span<const DrillCard> cards);
    /// Games with a review or a card by another version of the coach; the latest played first.
    std::vector<GameId> outdatedGames() const;

    /// Those solved least often come first, and of them those not seen for longest.
    std::vector<DrillCard> dealCards(int count) const;
    void noteAnswer(const DrillCard& card, bool solved);

private:
    struct Progress {
        int timesSolved = 0;
        Timestamp triedAt;
    };

    Progress progressOf(const DrillCard& card) const;

    Database& m_database;
};

} // namespace twenty48::app
