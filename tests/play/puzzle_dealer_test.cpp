#include "app/common/locations.h"
#include "app/play/puzzle_dealer.h"
#include "app/play/reviewer.h"
#include "engine/coach/endgame/ready_formations.h"
#include "tests/play/table.h"
#include "tests/storage/stored.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;
using namespace std::chrono_literals;
using coach::Habit;

class PuzzleDealerTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 240'000;
    static constexpr Timestamp morning{24h * 20'000};

    coach::Coach m_coach{weightsFolder()};
    /// It generates nothing, which shows at once that no other puzzle was there to deal.
    coach::Coach m_lacking{{}};

    static PuzzleDealer dealerAt(Table& table, const coach::Coach& coach, std::uint64_t seed = 1)
    {
        return {table.library->reviews.puzzles(), coach, Seed{seed}};
    }

    static std::optional<DealtPuzzle> next(PuzzleDealer& dealer, std::optional<Habit> habit, Timestamp time)
    {
        const QObject listener;
        std::optional<std::optional<DealtPuzzle>> outcome;
        connect(&dealer, &PuzzleDealer::dealt, &listener, [&](const DealtPuzzle& found) { outcome.emplace(found); });
        connect(&dealer, &PuzzleDealer::ranOut, &listener, [&] { outcome.emplace(); });
        dealer.request(habit, time);
        return QTest::qWaitFor([&] { return outcome.has_value(); }, patience) ? *outcome : outcome.value();
    }

    void reviewABlunder(Table& table)
    {
        startRanked(*table.session, boardOf(blunderBoard));
        table.session->play(blunderMove);
        Reviewer reviewer(table.library->reviews, m_coach, table.session->snapshot());
        reviewer.run();
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer.isRunning(), patience);
    }

    static MissedPuzzle missedNumber(int number, coach::PuzzleSchedule schedule)
    {
        Board board;
        for (int bit = 0; bit < 16; ++bit)
            board.tiles()[bit] = number >> bit & 1 ? tileFour : tileTwo;
        return {board, Habit::TrapsTile, schedule};
    }

    static MissedPuzzle endgameSlip(const Board& board, const coach::MoveValues& chances, Direction played)
    {
        return {.board = board, .endgame = {{{board, Tile::fromRank(6)}, chances, played}}};
    }

private slots:
    void anEndgameMistakeIsOnePuzzleInAllItsTurnsAndComesBack()
    {
        Table table;
        const Board board = boardOf("8192 4096 2048 1024/64 128 256 512/0 8 4 0/0 2 0 0");
        PuzzleStore& puzzles = table.library->reviews.puzzles();
        puzzles.keep(endgameSlip(rotated(board), {std::nullopt, {}, 0.9, 0.5}, Direction::Down));
        puzzles.keep(endgameSlip(board, {0.9, 0.5, {}, {}}, Direction::Right));
        QCOMPARE(puzzles.due(morning).size(), 1U);

        PuzzleDealer dealer = dealerAt(table, m_lacking);
        QVERIFY(!next(dealer, Habit::LeavesCorner, morning));
        const DealtPuzzle dealt = next(dealer, {}, morning).value();
        QVERIFY(dealt.puzzle.board == board && dealt.puzzle.isSolvedBy(Direction::Left));
        QVERIFY(!dealt.puzzle.isSolvedBy(Direction::Right) && !dealt.puzzle.isSolvedBy(Direction::Down));
        dealer.noteAnswer(dealt, true, morning);
        QVERIFY(!next(dealer, {}, morning + 1h));
        QVERIFY(next(dealer, {}, morning + 25h).value().puzzle.endgame);
    }

    void aGoalTileInTheWrongCellDoesNotComeBackAsAWall()
    {
        Table table;
        const coach::Formation formation(boardOf("8192 4096 2048 1024/64 128 256 512/0 0 0 0/0 0 0 0"),
                                         Tile::fromRank(6));
        const coach::MoveValues chances{0.9, 0.5, 0.7, {}};
        PuzzleStore& puzzles = table.library->reviews.puzzles();
        puzzles.keep({.board = boardOf("8192 4096 2048 1024/64 128 256 512/0 8 0 0/0 2 64 0"),
                      .endgame = {{formation, chances, Direction::Right}}});
        const coach::EndgameSlip kept = puzzles.due(morning).at(0).endgame.value();
        QVERIFY(kept.formation == formation && kept.chances == chances);
    }

    void aMistakeAmongSlidingWallsKeepsItsFormation()
    {
        Table table;
        PuzzleStore& puzzles = table.library->reviews.puzzles();
        const coach::ReadyFormation ready = coach::readyFormationNamed("t-512").value();
        const Board board = boardOf("2 4 2 8192/4 2 0 16384/1024 512 2 4/4096 2048 4 0");
        puzzles.keep({.board = board, .endgame = {{ready.formation(), {{{}, {}, 0.9, 0.5}}, Direction::Down}}});
        QVERIFY(puzzles.slipsIn(ready.formation().endgame()).at(0).endgame->formation == ready.formation());
    }

    void newEndgameMistakesPushOutTheOldest()
    {
        Table table;
        const auto boardNumbered = [](int number) {
            Board board = boardOf("8192 4096 2048 1024/64 128 256 512/0 0 0 0/0 0 0 0");
            for (int digit = 0; digit < 3; ++digit, number /= 5)
                board[{2 + digit / 2, 1 + digit % 2}] = Tile::fromRank(1 + number % 5);
            return board;
        };
        constexpr int extra = 5;
        PuzzleStore& puzzles = table.library->reviews.puzzles();
        for (int number = 0; number < PuzzleStore::mostMissed + extra; ++number)
            puzzles.keep(endgameSlip(boardNumbered(number), {0.9, 0.5, {}, {}}, Direction::Right));
        const std::vector<MissedPuzzle> due = puzzles.due(morning);
        for (int number = 0; number < PuzzleStore::mostMissed + extra; ++number)
            QCOMPARE(std::ranges::count(due, boardNumbered(number), &MissedPuzzle::board), number < extra ? 0 : 1);
    }

    void ownMistakesOfTheHabitComeBeforeGeneratedPuzzles()
    {
        Table table;
        reviewABlunder(table);
        PuzzleDealer dealer = dealerAt(table, m_coach);
        const DealtPuzzle other = next(dealer, Habit::BreaksChain, morning).value();
        QVERIFY(!other.card && other.puzzle.habit() == Habit::BreaksChain);
        for (const std::optional<Habit> habit : {std::optional(Habit::RisksEnd), std::optional<Habit>()})
            QCOMPARE(toText(next(dealer, habit, morning).value().card.value().board), blunderBoard);
    }

    void anOwnMistakeReturnsOnItsSchedule()
    {
        Table table;
        reviewABlunder(table);
        PuzzleDealer dealer = dealerAt(table, m_lacking);
        dealer.noteAnswer(next(dealer, {}, morning).value(), false, morning);
        QVERIFY(!next(dealer, {}, morning + 9min));
        dealer.noteAnswer(next(dealer, {}, morning + 10min).value(), true, morning + 10min);
        QVERIFY(!next(dealer, {}, morning + 24h));
        QVERIFY(next(dealer, {}, morning + 25h));
    }

    void aSkippedPuzzleWaitsForTheNextSitting()
    {
        Table table;
        reviewABlunder(table);
        PuzzleDealer dealer = dealerAt(table, m_lacking);
        dealer.skip(next(dealer, {}, morning).value());
        QVERIFY(!next(dealer, {}, morning));
        PuzzleDealer later = dealerAt(table, m_lacking);
        QVERIFY(next(later, {}, morning));
    }

    void aMissedGeneratedPuzzleReturnsAfterARestartAndASolvedOneDoesNot()
    {
        Table table;
        Board missed;
        {
            PuzzleDealer dealer = dealerAt(table, m_coach);
            const DealtPuzzle first = next(dealer, Habit::BreaksChain, morning).value();
            missed = first.puzzle.board;
            dealer.noteAnswer(first, false, morning);
            const DealtPuzzle second = next(dealer, Habit::BreaksChain, morning + 1min).value();
            QVERIFY(second.puzzle.board != missed);
            dealer.noteAnswer(second, true, morning + 1min);
        }
        table.restart();
        const PuzzleStore& puzzles = table.library->reviews.puzzles();
        QCOMPARE(puzzles.due(morning + 1000h).size(), 1U);
        QCOMPARE(puzzles.rating(Habit::BreaksChain).steps(), 1);
        QCOMPARE(puzzles.rating(Habit::TrapsTile).steps(), 0);

        PuzzleDealer dealer = dealerAt(table, m_coach, 2);
        const DealtPuzzle again = next(dealer, {}, morning + 1h).value();
        QVERIFY(again.puzzle.board == missed && !again.schedule.isNew());
        dealer.noteAnswer(again, true, morning + 1h);
        QVERIFY(puzzles.due(morning + 24h).empty() && puzzles.due(morning + 25h).size() == 1);
        QCOMPARE(puzzles.rating(Habit::BreaksChain).steps(), 1);
    }

    void theRatingSetsTheDifficulty()
    {
        Table table;
        const auto difficultyAt = [&](int steps) {
            table.library->reviews.puzzles().setRating(Habit::BreaksChain, coach::PuzzleRating(steps));
            PuzzleDealer dealer = dealerAt(table, m_coach);
            return next(dealer, Habit::BreaksChain, morning).value().puzzle.difficulty;
        };
        QVERIFY(difficultyAt(0) < difficultyAt(6));
    }

    void missedPuzzlesAreBoundedAndTheBestKnownGoesFirst()
    {
        Table table;
        PuzzleStore& puzzles = table.library->reviews.puzzles();
        for (int number = 0; number <= PuzzleStore::mostMissed; ++number)
            puzzles.keep(missedNumber(number, {number == 50 ? 2 : 0, morning + number * 1s}));
        puzzles.keep(missedNumber(7, {5, morning}));
        const std::vector<MissedPuzzle> due = puzzles.due(morning + 1000h);
        QCOMPARE(std::ssize(due), PuzzleStore::mostMissed - 1);
        for (const int gone : {7, 50})
            QCOMPARE(std::ranges::count(due, missedNumber(gone, {}).board, &MissedPuzzle::board), 0);
        QCOMPARE(runSql(table.folder.path(), "SELECT COUNT(*) FROM puzzles").toInt(), PuzzleStore::mostMissed);
    }

    void damagedPuzzlesArePassedOver()
    {
        Table table;
        PuzzleStore& puzzles = table.library->reviews.puzzles();
        for (int number = 0; number < 5; ++number)
            puzzles.keep(missedNumber(number, {0, morning}));
        int row = 0;
        for (const QByteArray damage :
             {"board = '0102'", "board = 'ff' || substr(board, 3)", "rules = '9x'", "details = '{'"})
            runSql(table.folder.path(), "UPDATE puzzles SET " + damage + " WHERE rowid = ?", {++row});
        table.library->notes.put("puzzle-rating", {.name = "traps-tile"}, {{"steps", 999}});
        QCOMPARE(puzzles.due(morning + 1h).size(), 1U);
        QVERIFY(puzzles.rating(Habit::TrapsTile).difficulty() == coach::Difficulty::Hard);
    }

    void aCardWhoseAnswerDoesNothingForABeginnerIsDiscarded()
    {
        Table table;
        reviewABlunder(table);
        DrillCard card = table.library->reviews.puzzles().dealCards(1).at(0);
        // With so much room, a beginner lasts just as long after any move.
        card.board = boardOf("0 0 0 0/0 0 0 0/0 0 0 2/64 32 16 0");
        card.verdict = {Direction::Up, Direction::Down, coach::Grade::Mistake, {0.05F, 0.05F, 0.1F, 0.F}};
        QVERIFY(coach::Puzzle::of(card.rules, card.board, card.verdict).isFair());
        table.library->reviews.saveWhole(*table.session->snapshot(), {&card.verdict, 1}, 50, {&card, 1});
        PuzzleDealer dealer = dealerAt(table, m_coach);
        QVERIFY(!next(dealer, {}, morning).value().card);
        QVERIFY(table.library->reviews.puzzles().dealCards(1).empty());
    }
};

TWENTY48_TEST(PuzzleDealerTest)
#include "puzzle_dealer_test.moc"
