#include "app/common/today.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/daily/daily_results.h"
#include "ui/play/result_words.h"
#include "ui/review/replay_page.h"
#include "ui/words.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class DailyTest : public QObject {
    Q_OBJECT

    using Days = std::chrono::days;
    static constexpr Day leapDay = std::chrono::year(2028) / 2 / 29;

    static GameSummary finished(int daysAgo, std::uint64_t points, int daysLate = 0)
    {
        GameSummary game;
        game.day = leapDay - Days(daysAgo);
        game.onTimeIn = daysLate == 0 ? std::optional(std::chrono::minutes()) : std::nullopt;
        game.position = {boardOf("2 4/8 64"), Score(points)};
        game.over = true;
        return game;
    }

    static Score store(Player& player, Day day)
    {
        Game game(Setup::daily(day));
        playRandomly(game, 10'000);
        app::StoredGame stored(Record{game, day});
        stored.begun = true;
        stored.onTimeIn = std::chrono::minutes();
        player.program().library().games.save(stored);
        return game.score();
    }

    static QString heardOnCalendar(const DailyPage& page)
    {
        auto* calendar = page.findChild<CalendarView*>();
        const QModelIndex cell = calendar->currentIndex();
        return QAccessible::queryAccessibleInterface(calendar)
            ->tableInterface()
            ->cellAt(cell.row(), cell.column())
            ->text(QAccessible::Name);
    }

    /// A second controller on the player's window, whose clock the test sets.
    struct Watcher {
        explicit Watcher(Player& player) : controller(player.program().controllers().services, [this] { return time; })
        {
        }

        /// Just before midnight, so that the timer is always about to fire.
        Timestamp time = Timestamp(Duration(QDate::currentDate().addDays(1).startOfDay().toMSecsSinceEpoch() - 20));
        app::NewGameController controller;
    };

private slots:
    void daysCaughtUpOnAreOutsideEveryStreak()
    {
        std::vector games{finished(1, 1), finished(2, 1), finished(3, 80, 2), finished(4, 1),
                          finished(5, 1), finished(6, 1), finished(7, 1),     finished(-2, 1)};
        games[6].ranked = false;
        const DailyResults results(games, leapDay);
        QCOMPARE(results.streak(), 2);
        QCOMPARE(results.longestStreak(), 3);
        QCOMPARE(results.daysPlayed(), 6U);
        QCOMPARE(DailyWords::result(results, leapDay - Days(3)), "80 points · top tile 64 · Outside the streak");
        QCOMPARE(DailyWords::remark(results, leapDay), "Play it today to keep your streak.");
    }

    void aScoreIsComparedWithTheOtherDailies()
    {
        Player player;
        player.play(30); // No daily, so no rival.
        const Day today = app::today();
        std::array<Score, 3> scores;
        for (int ago = 0; ago < 3; ++ago)
            scores[ago] = store(player, today - Days(ago));
        player.give(Command::DailyHome);
        const DailyResults& results = player.page<DailyPage>()->calendar().results();
        const DailyResults::Standing standing = results.standingOf(*results.gameOf(today)).value();
        QCOMPARE(standing.mean, Score((scores[1].points() + scores[2].points()) / 2));
        QCOMPARE(standing.best, std::max(scores[1], scores[2]));
        QCOMPARE(standing.count, 3U);
        QCOMPARE(standing.rank, player.program().library().games.leaderboard().placingOf(*results.gameOf(today)).place);
    }

    void onlyAnUnaidedGameIsCalledTheBest()
    {
        std::vector games{finished(0, 3000), finished(1, 6000), finished(2, 6000)};
        games[2].facts.undos = 1;
        const DailyResults results(games, leapDay,
                                   [](const GameSummary&) { return std::vector{Score(5000), Score(8)}; });
        QCOMPARE(DailyWords::remark(results, leapDay), "Number 2 of your 3 unaided dailies.");
        QCOMPARE(DailyWords::remark(results, leapDay - Days(1)), "The best of your 3 unaided dailies.");
        QCOMPARE(DailyWords::remark(results, leapDay - Days(2)), "Number 1 of your 3 dailies.");
    }

    void theCountdownRoundsUp()
    {
        using namespace std::chrono_literals;
        QCOMPARE(DailyWords::countdown(3h + 4min + 59s), "Next one in 3 h 5 min");
        QCOMPARE(DailyWords::countdown(1ms), "Next one in 1 min");
    }

    void everyDayStandsUnderItsWeekday()
    {
        for (const char* language : {"en", "de"}) {
            const app::Translations translations(language);
            MonthModel model;
            for (Day day = leapDay; day < leapDay + Days(366); day += Days(1)) {
                model.showMonthOf(day);
                const QModelIndex cell = model.indexOf(day);
                QVERIFY(model.dayAt(cell) == day);
                QCOMPARE(model.headerData(cell.column(), Qt::Horizontal, Qt::AccessibleTextRole).toString(),
                         QLocale().standaloneDayName(Words::dateOf(day).dayOfWeek()));
            }
            QCOMPARE(model.headerData(0, Qt::Horizontal, Qt::AccessibleTextRole).toString(),
                     QLocale().standaloneDayName(QLocale().firstDayOfWeek()));
        }
    }

    void theKeysCrossMonthsAndStopAtToday()
    {
        Player player;
        player.press(QKeySequence("Ctrl+Shift+D"));
        auto* page = player.page<DailyPage>();
        page->showResults({{finished(29, 1234)}, leapDay});
        const auto dateAfter = [&](const char* key) {
            player.press(QKeySequence(key));
            return Words::dateOf(page->calendar().chosenDay()).toString(Qt::ISODate);
        };
        QCOMPARE(dateAfter("Right"), "2028-02-29");
        QCOMPARE(dateAfter("Up"), "2028-02-22");
        QCOMPARE(dateAfter("Home"), "2028-02-01");
        QCOMPARE(dateAfter("Left"), "2028-01-31");
        QVERIFY2(heardOnCalendar(*page).contains("2028. 1,234 points · top tile 64"),
                 qPrintable(heardOnCalendar(*page)));
        QCOMPARE(dateAfter("PgUp"), "2027-12-31");
        QCOMPARE(dateAfter("Down"), "2028-01-07");
        QCOMPARE(dateAfter("PgDown"), "2028-02-07");
        QCOMPARE(dateAfter("End"), "2028-02-29");
        QVERIFY(heardOnCalendar(*page).startsWith("Today"));
        QVERIFY(!player.button("Next month")->isEnabled());
        player.press(Qt::Key_Escape);
        QVERIFY(player.page<PlayPage>());
    }

    void aPastDayIsCaughtUpOnResumedAndReviewed()
    {
        Player player;
        const Day today = app::today();
        store(player, today - Days(2));
        player.give(Command::DailyHome);
        QVERIFY(player.button("Play today's game"));
        player.press(Qt::Key_Left);
        player.click("Catch up");
        QVERIFY(player.game().setup() == Setup::daily(today - Days(1)));
        player.play(3);
        player.give(Command::NewGame);

        player.give(Command::DailyHome);
        QCOMPARE(player.page<DailyPage>()->calendar().results().streak(), 0);
        player.press(Qt::Key_Left);
        QVERIFY(player.button("Resume"));
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().moveCount(), 3U);

        player.give(Command::DailyHome);
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Left);
        player.click("Review");
        QVERIFY(player.page<ReplayPage>());
    }

    void theDailyHasANumberAndMedals()
    {
        const Player player;
        QCOMPARE(Words::daily(std::chrono::year(2026) / 12 / 25), "Daily 1");
        QStringList medals;
        for (int rank = 8; rank <= 12; ++rank)
            medals << Words::medal(Tile::fromRank(rank));
        QCOMPARE(medals.join(','), ",Bronze,Silver,Gold,Gold");
    }

    void itsCardLeadsWithTheDailyAndShareEvenAfterANewBest()
    {
        Player player;
        player.play(3);
        store(player, app::today() - Days(1));
        player.give(Command::Daily);
        player.play(10'000);
        auto* card = player.window().findChild<ResultCard*>();
        GameResult result = card->result();
        QVERIFY(card->mainButton().text() == "Share" && result.dailyStreak == 2);
        result.toBeat = Score(4);
        result.game.position.board = boardOf("1024 2/4 8");
        QCOMPARE(ResultWords::headline(result), "Silver");
        QCOMPARE(ResultWords::detail(result), Words::joined({Words::streak(2), "New best"}));
    }

    void theSmallestWindowOpensWithTodayInView()
    {
        Player player;
        player.window().resize(player.window().minimumSize());
        Watcher watcher(player);
        watcher.time = Day(std::chrono::year(2027) / 5 / 31) + std::chrono::hours(12); // In a sixth week.
        watcher.controller.openCalendar();
        const auto* calendar = player.page<DailyPage>()->findChild<CalendarView*>();
        QTRY_VERIFY(
            calendar->viewport()->visibleRegion().contains(calendar->visualRect(calendar->currentIndex()).center()));
    }

    void midnightTurnsThePage()
    {
        Player player;
        Watcher watcher(player);
        const Day today = app::dayAt(watcher.time);
        store(player, today);
        watcher.controller.openCalendar();
        QVERIFY(player.button("See the result"));

        watcher.time += Days(3);
        QTRY_VERIFY(player.page<DailyPage>()->calendar().chosenDay() == today + Days(3));
        QVERIFY(player.button("Play today's game"));
    }
};

TWENTY48_TEST(DailyTest)
#include "daily_test.moc"
