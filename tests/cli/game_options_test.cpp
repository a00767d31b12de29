#include "app/common/game_options.h"
#include "tests/cli/program.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::testing;

class GameOptionsTest : public QObject {
    Q_OBJECT

    std::optional<Setup> setupFor(const QStringList& arguments)
    {
        QCommandLineParser parser;
        app::addGameOptions(parser);
        app::parseArguments(parser, QStringList("twenty48") + arguments);
        m_operands = parser.positionalArguments();
        return app::setupFromOptions(parser);
    }

    QStringList m_operands;

private slots:
    void noOptionMeansNoNewGame() { QVERIFY(!setupFor({"game.t48"})); }

    void eachOptionSetsItsRule()
    {
        const Rules rules{{3, 5}, 0, 2, Scoring::Flat, Tile::fromRank(7)};
        QVERIFY(setupFor({"--size=3x5", "--fours=0", "--spawn=2", "--scoring=flat", "--goal=128", "--seed=7"}) ==
                Setup::dealt(rules, Seed{7}));
    }

    void aTimeLimitIsARuleInCodesAndJson()
    {
        QVERIFY(setupFor({"--time=180", "--seed=7"}) == Setup::dealt(Rules::sprint(), Seed{7}));
        for (const char* bad : {"--time=0", "--time=86401", "--time=3m", "--time=-1"})
            QVERIFY_THROWS_EXCEPTION(app::UsageError, setupFor({bad}));

        const QJsonObject game = runCli({"play", "--time=90", "--moves=LDRU", "--json"}).json();
        QCOMPARE(game["rules"]["time"], 90);
        QCOMPARE(runCli({"play", "--code", game["code"].toString(), "--moves=LDRU", "--json"}).json(), game);
        QVERIFY(!runCli({"play", "--json"}).json()["rules"].toObject().contains("time"));
    }

    void autoplayStopsWhenTheTimeIsUp()
    {
        // Nothing else ends a game on this board.
        const QJsonObject results =
            runCli({"autoplay", "--size=8", "--time=1", "--max-moves=100000000", "--json"}).json();
        QCOMPARE(results["games"], 1);
        QCOMPARE(results["unfinished"], 0);
    }

    void aBoardSetsTheSizeAndTheGoal()
    {
        QVERIFY(setupFor({"--board", "2 0 0/0 0 4", "--seed", "7"}) ==
                Setup::typed(boardOf("2 0 0/0 0 4"), Rules::classic({2, 3}), Seed{7}));
    }

    void aCodeGivesTheWholeGame()
    {
        QVERIFY(setupFor({"--code", "8 points\nPlay: T48-0000-0000-0000-025G"}) == Setup::dealt({}, Seed{1}));
        const std::string noTiles = formats::writeGameCode(Setup::typed(Board(Size()), {}, Seed{1}));
        for (const char* wrong : {"T48-0000-0000-0000-025H", "hello", "", noTiles.c_str()})
            QVERIFY_THROWS_EXCEPTION(app::UsageError, setupFor({"--code", wrong}));
        QVERIFY_THROWS_EXCEPTION(app::UsageError, setupFor({"--code", "T48-25MQ-X0Q1", "--size", "5"}));
    }

    void theSeedIsRandomByDefault() { QVERIFY(setupFor({"--size", "4"})->seed != setupFor({"--size", "4"})->seed); }

    void dailyTakesADateOrNone()
    {
        using namespace std::chrono;
        QVERIFY(setupFor({"--daily", "2028-02-29"}) == Setup::daily(2028y / February / 29));
        QVERIFY(setupFor({"--daily=2028-02-29"}) == Setup::daily(2028y / February / 29));

        const sys_days before = floor<days>(system_clock::now());
        const Setup setup = setupFor({"--daily", "2048.t48", "--size", "5"}).value();
        QVERIFY(setup.day >= before && setup.day <= floor<days>(system_clock::now()));
        QCOMPARE(setup.rules.size.rows, 5);
        QCOMPARE(m_operands, QStringList("2048.t48"));
    }
};

TWENTY48_TEST(GameOptionsTest)
#include "game_options_test.moc"
