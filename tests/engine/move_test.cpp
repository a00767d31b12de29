#include "engine/move.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <map>
#include <numeric>
#include <set>

using namespace twenty48;
using namespace twenty48::testing;

class MoveTest : public QObject {
    Q_OBJECT

    using Numbers = std::multiset<std::vector<qint64>>;

    static Board boardFromJson(const QJsonValue& json)
    {
        const QJsonArray rows = json.toArray();
        Board board(Size{static_cast<int>(rows.size()), static_cast<int>(rows[0].toArray().size())});
        for (int index = 0; index < board.size().cellCount(); ++index) {
            const Cell cell = board.size().cellAt(index);
            board[cell] = Tile::fromValue(rows[cell.row][cell.col].toInteger()).value();
        }
        return board;
    }

    static Numbers numbersFromJson(const QJsonValue& json)
    {
        Numbers lists;
        for (const auto& list : json.toArray()) {
            std::vector<qint64> numbers;
            for (const auto& number : list.toArray())
                numbers.push_back(number.toInteger());
            lists.insert(numbers);
        }
        return lists;
    }

    /// Moves tiles as a view would, and gives nothing if a transition does not fit what is in its cell.
    static std::optional<Board> applied(const Board& before, const Transitions& transitions)
    {
        std::map<Cell, std::vector<Tile>> stacks;
        for (int index = 0; index < before.size().cellCount(); ++index) {
            if (!before.tiles()[index].isEmpty())
                stacks[before.size().cellAt(index)] = {before.tiles()[index]};
        }
        for (const Transition& transition : transitions) {
            if (const auto* moved = std::get_if<Slide>(&transition)) {
                if (std::exchange(stacks[moved->from], {}) != std::vector{moved->tile})
                    return std::nullopt;
                stacks[moved->to].push_back(moved->tile);
            } else if (const auto* merge = std::get_if<Merge>(&transition)) {
                const Tile half = Tile::fromRank(merge->tile.rank() - 1);
                if (std::exchange(stacks[merge->at], {merge->tile}) != std::vector{half, half})
                    return std::nullopt;
            } else {
                stacks[std::get<Spawn>(transition).at].push_back(std::get<Spawn>(transition).tile);
            }
        }
        Board after(before.size());
        for (const auto& [cell, stack] : stacks) {
            if (stack.size() > 1)
                return std::nullopt;
            after[cell] = stack.empty() ? Tile() : stack.front();
        }
        return after;
    }

    static std::uint64_t sumOf(const Board& board)
    {
        return std::accumulate(board.tiles().begin(), board.tiles().end(), std::uint64_t{0},
                               [](std::uint64_t sum, Tile tile) { return sum + tile.value(); });
    }

private slots:
    void agreesWithTheOriginalGame()
    {
        const QList<QByteArray> lines = readFile(dataPath("moves.jsonl")).trimmed().split('\n');
        QCOMPARE(lines.size(), 1000);
        for (const QByteArray& line : lines) {
            const QJsonObject expected = QJsonDocument::fromJson(line).object();
            const Board board = boardFromJson(expected["board"]);
            Transitions transitions;
            const Direction direction = directionNamed(expected["move"].toString().toStdString()).value();
            const Slid slid = slide(board, direction, Scoring::Sum, &transitions);
            Numbers slides;
            Numbers merges;
            for (const Transition& transition : transitions) {
                if (const auto* moved = std::get_if<Slide>(&transition))
                    slides.insert({moved->from.row, moved->from.col, moved->to.row, moved->to.col});
                else if (const auto* merge = std::get_if<Merge>(&transition))
                    merges.insert({merge->at.row, merge->at.col, static_cast<qint64>(merge->tile.value())});
            }
            QVERIFY2(slid.board == boardFromJson(expected["after"]), line);
            QVERIFY2(slid.moved == expected["moved"].toBool(), line);
            QVERIFY2(slid.gained == Score(expected["gained"].toInteger()), line);
            QVERIFY2(isStuck(board) == expected["over"].toBool(), line);
            QVERIFY2(slides == numbersFromJson(expected["slides"]), line);
            QVERIFY2(merges == numbersFromJson(expected["merges"]), line);
        }
    }

    void transitionsLeadFromBeforeToAfter()
    {
        Random random(Seed{1});
        int steps = 0;
        for (int round = 0; round < 2000; ++round) {
            Rules rules;
            rules.spawnCount = 1 + random.below(Rules::maxSpawnCount);
            Board board = randomBoard(random, randomSize(random), 4);
            board[{0, 0}] = tileTwo;
            Game game(Setup::typed(board, rules, Seed{random.next()}));
            if (const auto step = game.play(allDirections[random.below(4)])) {
                QVERIFY2(applied(board, step->transitions) == step->after, toText(board).c_str());
                ++steps;
            }
        }
        QVERIFY(steps > 1500);
    }

    void conservesTheSumAndCommutesWithRotation()
    {
        constexpr std::array clockwise{Direction::Left, Direction::Up, Direction::Right, Direction::Down};
        Random random(Seed{2});
        for (int round = 0; round < 4000; ++round) {
            const Board board = randomBoard(random, randomSize(random), round % 8 < 4 ? 3 : 50);
            const Slid slid = slide(board, clockwise[round % 4]);
            const Slid turned = slide(rotated(board), clockwise[(round + 1) % 4]);
            QCOMPARE(sumOf(slid.board), sumOf(board));
            QCOMPARE(toText(turned.board), toText(rotated(slid.board)));
            QCOMPARE(turned.gained, slid.gained);
        }
    }

    void flatScoringGivesFiveAMerge()
    {
        QCOMPARE(slide(boardOf("2 2 64 64/8 8 0 0"), Direction::Left, Scoring::Flat).gained, Score(15));
    }

    void hugeTilesDoNotOverflow()
    {
        Board board(Size{2, 2});
        board[{0, 0}] = board[{0, 1}] = Tile::fromRank(48);
        QCOMPARE(slide(board, Direction::Left).gained, Score(562'949'953'421'312));

        Board full(Size{8, 8});
        std::ranges::fill(full.tiles(), Tile::fromRank(61));
        const Slid slid = slide(full, Direction::Left);
        QCOMPARE(slid.gained, Score(Score::maxPoints));
        QCOMPARE(slid.board.topTile().rank(), Tile::maxRank);
        QVERIFY(!canMove(slid.board, Direction::Left));
    }
};

TWENTY48_TEST(MoveTest)
#include "move_test.moc"
