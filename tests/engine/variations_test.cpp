#include "engine/move.h"
#include "engine/variations.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::testing;

class VariationsTest : public QObject {
    Q_OBJECT

    static Variations treeOf(std::size_t moves, Size size = {})
    {
        return Variations(std::make_shared<Game>(randomGame(Rules::classic(size), Seed{7}, moves)));
    }

    /// A legal turn from there, if there is one.
    static std::optional<Turn> anyTurn(const Variations& tree, Spot spot, Random& random)
    {
        const Board board = tree.positionAt(spot).board;
        if (isStuck(board))
            return std::nullopt;
        Direction direction = allDirections[random.below(4)];
        while (!canMove(board, direction))
            direction = allDirections[random.below(4)];
        return Turn{direction, dealSpawns(slide(board, direction).board, tree.game().rules(), Seed{random.next()}, 1)};
    }

    /// In a direction that no line has taken from there.
    static Turn newTurn(const Variations& tree, Spot spot)
    {
        Random random(Seed{1});
        Turn turn = anyTurn(tree, spot, random).value();
        while (tree.follow(spot, turn.direction))
            turn = anyTurn(tree, spot, random).value();
        return turn;
    }

    static Spot goOn(Variations& tree, Spot spot) { return tree.play(spot, newTurn(tree, spot)).value(); }

    /// Each line's depth, start and end.
    static QString outlineOf(const Variations& tree)
    {
        QStringList lines;
        for (std::size_t line = 0; line < tree.lineCount(); ++line)
            lines << QString("%1:%2-%3")
                         .arg(tree.depthOf(line))
                         .arg(tree.startOf(line).moves)
                         .arg(tree.endOf(line).moves);
        return lines.join(' ');
    }

private slots:
    void aKnownTurnIsFollowedAndANewOneBranches()
    {
        Variations tree = treeOf(10);
        QCOMPARE(tree.play({0, 4}, tree.game().turns()[4]), (Spot{0, 5}));
        QCOMPARE(outlineOf(tree), "0:0-10");

        const Turn other = newTurn(tree, {0, 4});
        QCOMPARE(tree.play({0, 4}, other), (Spot{1, 5}));
        QCOMPARE(tree.play({0, 4}, other), (Spot{1, 5}));
        QCOMPARE(tree.follow({0, 4}, other.direction), (Spot{1, 5}));
        QCOMPARE(tree.follow({1, 4}, tree.game().turns()[4].direction), (Spot{0, 5}));
        goOn(tree, goOn(tree, {1, 5}));
        goOn(tree, {1, 6});
        goOn(tree, {0, 10});
        goOn(tree, {0, 2});
        QCOMPARE(outlineOf(tree), "0:0-10 1:2-3 1:4-7 2:6-7 1:10-11");

        QCOMPARE(tree.after({0, 10}), (Spot{4, 11}));
        QCOMPARE(tree.after({2, 7}), std::nullopt);
        QCOMPARE(tree.before({3, 7}), (Spot{3, 6}));
        QCOMPARE(tree.before({3, 6}), (Spot{2, 5}));
        QCOMPARE(tree.before({0, 0}), std::nullopt);
        QCOMPARE(tree.nearestOn(0, {3, 7}), (Spot{0, 4}));
        QCOMPARE(tree.nearestOn(2, {3, 7}), (Spot{2, 6}));
        QCOMPARE(tree.nearestOn(1, {3, 7}), (Spot{1, 3}));

        QCOMPARE(tree.remove(2), (Spot{0, 4}));
        QCOMPARE(outlineOf(tree), "0:0-10 1:2-3 1:10-11");
    }

    void anyWanderingAgreesWithAPlainListOfPositions()
    {
        Random random(Seed{3});
        Variations tree = treeOf(6, {3, 3});
        std::vector<Position> way{tree.game().setup().start};
        Spot spot;
        for (int event = 0; event < 3000; ++event) {
            const int roll = random.below(100);
            const std::optional<Turn> turn = roll < 48 ? anyTurn(tree, spot, random) : std::nullopt;
            if (const std::optional<Spot> next = turn ? tree.play(spot, *turn) : std::nullopt) {
                way.push_back(way.back());
                applyTurn(way.back(), *turn, Scoring::Sum);
                spot = *next;
            } else if (roll > 96 && spot.line != 0) {
                spot = tree.remove(spot.line);
            } else {
                spot = tree.before(spot).value_or(spot);
            }
            QVERIFY(spot.moves < way.size());
            way.resize(spot.moves + 1);
            QVERIFY(tree.positionAt(spot) == way.back());
        }
        QVERIFY(tree.lineCount() > 20);
    }

    void theLimitsRefuseNewTurnsButNotKnownOnes()
    {
        Variations tree = treeOf(Variations::maxLines + 1, {8, 8});
        for (std::size_t move = 0; move < Variations::maxLines; ++move)
            goOn(tree, {0, move});
        const Spot last{0, Variations::maxLines};
        QCOMPARE(tree.play(last, newTurn(tree, last)), std::nullopt);
        QVERIFY(tree.play({0, 0}, tree.turnsOf(1).front()));

        const Game full = randomGame(Rules::classic({8, 8}), Seed{7}, Variations::maxTurns + 1);
        const std::vector<Turn> turns(full.turns().begin(), full.turns().end());
        const std::string start = toText(full.setup().start.board);
        tree = treeOf(0, {8, 8});
        QVERIFY(!tree.restore({1, 0, turns}, start));
        QVERIFY(tree.restore({1, 0, {turns.begin(), turns.end() - 1}}, start));
        QCOMPARE(tree.play(tree.endOf(1), turns.back()), std::nullopt);
    }

    void aStoredLineMustFit()
    {
        Variations tree = treeOf(10);
        const Turn turn = newTurn(tree, {0, 4});
        const std::string start = toText(tree.positionAt({0, 4}).board);
        QVERIFY(!tree.restore({0, 4, {turn}}, start));
        QVERIFY(!tree.restore({2, 4, {turn}}, start));
        QVERIFY(!tree.restore({1, 11, {turn}}, start));
        QVERIFY(!tree.restore({1, 5, {turn}}, start));
        QVERIFY(!tree.restore({1, 4, {}}, start));
        QVERIFY(!tree.restore({1, 4, {{turn.direction, {}}}}, start));
        QVERIFY(tree.restore({1, 4, {turn}}, start));
        QVERIFY(!tree.restore({2, 4, {turn}}, start));
        QCOMPARE(outlineOf(tree), "0:0-10 1:4-5");
    }
};

TWENTY48_TEST(VariationsTest)
#include "variations_test.moc"
