#include "engine/coach/report.h"
#include "engine/coach/rival_levels.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;
using namespace std::chrono_literals;

class RivalLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void eachLevelScoresWellAboveTheLast()
    {
        for (const Rules& rules : {Rules::sprint(), Rules()}) {
            std::uint64_t below = 0;
            for (const Rival level : rivalLevels) {
                std::uint64_t total = 0;
                for (std::uint64_t seed = 1; seed <= 12; ++seed) {
                    const Game game = playAsLevel(shippedCoach(), level, Setup::dealt(rules, Seed{seed}));
                    QVERIFY(game.isOver());
                    total += game.score().points();
                }
                QVERIFY2(total > std::exchange(below, total) * 4 / 3,
                         qPrintable(QString::number(levelNumberOf(level))));
            }
        }
    }

    void aLevelKeepsAHumanPaceAndPlaysASeedTheSameWayAgain()
    {
        const Setup setup = Setup::dealt(Rules::sprint(), Seed{3});
        for (const Rival level : rivalLevels) {
            const Game game = playAsLevel(shippedCoach(), level, setup);
            const Duration pace = game.turns().back().time / game.moveCount();
            QVERIFY(game.turns().front().time == 0s && pace > 170ms && pace < 1700ms);
            QVERIFY(std::ranges::equal(game.turns(), playAsLevel(shippedCoach(), level, setup).turns()));
        }
    }

    void noLevelSeesTheNextTile()
    {
        Rules rules = Rules::sprint();
        rules.timeLimit = 1s;
        const Board tight = boardOf("2 4 8 0/16 32 4 2/64 8 16 4/128 256 2 2");
        for (const Rival level : rivalLevels) {
            const auto firstMove = [&](std::uint64_t seed) {
                return playAsLevel(shippedCoach(), level, Setup::typed(tight, rules, Seed{seed})).turns()[0].direction;
            };
            for (std::uint64_t seed = 1; seed < 30; ++seed)
                QCOMPARE(firstMove(seed), firstMove(0));
        }
    }

    void aReviewDoesNotCallRunningOutOfTimeALoss()
    {
        const Game game = playAsLevel(shippedCoach(), Rival::Level2, Setup::dealt(Rules::sprint(), Seed{1}));
        QVERIFY(game.isOutOfTime());
        const Report report = reportOn(shippedCoach(), game, verdictsOf(shippedCoach(), game));
        QVERIFY(report.story.kind == Story::Kind::OutOfTime && !report.summary.lostAt);
    }
};

TWENTY48_TEST(RivalLevelsTest)
#include "rival_levels_test.moc"
