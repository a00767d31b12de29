#include "engine/coach/hint.h"
#include "engine/coach/review/grade.h"
#include "engine/coach/search/block_player.h"
#include "engine/coach/search/network_search.h"
#include "engine/move.h"
#include "tests/benchmarks/coach/late_boards.h"
#include "tests/benchmarks/coach/measure.h"
#include "tests/benchmarks/coach/people.h"
#include "tests/benchmarks/coach/rollouts.h"

#include <algorithm>
#include <cstdio>

namespace twenty48::coach::bench {
namespace {

/// The true loss that confirms an accusation, and the one that makes a real blunder.
constexpr double confirmingLoss = 0.02;
constexpr double realBlunderLoss = 0.15;

bool offersChoice(const MoveValues& values)
{
    return legalMoveCount(values) >= 2;
}

/// How the grades of every move on some boards compare with the truth.
struct Tally {
    Share confirmed;
    Share bestAccused;
    Share blundersFound;

    /// Leaves out the moves that `truth` does not value, and the whole board if the advised move is one of them.
    void add(const Hint& hint, const MoveValues& truth)
    {
        const double best = std::ranges::max(truth).value_or(0);
        if (best <= 0 || !truth[indexOf(*hint.move)] || !offersChoice(truth))
            return;
        for (const Direction move : allDirections) {
            if (!truth[indexOf(move)])
                continue;
            const Grade grade = gradedBy(hint, move).grade;
            const bool accused = grade == Grade::Mistake || grade == Grade::Blunder;
            const double loss = 1 - *truth[indexOf(move)] / best;
            if (accused)
                confirmed.add(loss >= confirmingLoss);
            if (move == bestOf(truth))
                bestAccused.add(accused);
            if (loss >= realBlunderLoss)
                blundersFound.add(accused);
        }
    }

    void print(const char* grader) const
    {
        if (bestAccused.total > 0) {
            std::printf("    %-9s confirmed %s; best accused %s; blunders found %s\n", grader,
                        confirmed.text(1).c_str(), bestAccused.text(1).c_str(), blundersFound.text(1).c_str());
        }
    }
};

using Truth = std::function<MoveValues(const Board& board)>;

/// What a board's network says by itself, as if it were trusted. There must be one.
Hint hintOfNetwork(DataFiles& files, const Board& board)
{
    const NetworkView view = summitViewOf(board).value_or(networkViewOf(board).value());
    const std::shared_ptr<const Network> network = files.network(view.kind);
    if (!network)
        throw std::runtime_error(files.lastFault());
    const MoveValues values =
        turnedBack(searchWithNetwork(*network, view.board, Rules().foursPercent, Effort::of(Level::Deep)),
                   view.transposed ? transposeBit : 0);
    return Hint::ofStrongest({bestOf(values), values});
}

/// The coach under test, and its networks by themselves.
struct Examinee : Coach {
    explicit Examinee(const std::filesystem::path& weights) : Coach(weights), networks(weights) {}

    mutable DataFiles networks;
};

/// Tests the network as if it were trusted, and the advice that `coach` really grades by.
void examine(const std::string& name, const Examinee& coach, std::span<const Board> boards, const Truth& truthOf)
{
    Tally network;
    Tally graded;
    std::size_t rough = 0;
    for (const Board& board : boards) {
        const Rules rules = Rules::classic(board.size());
        const MoveValues truth = truthOf(board);
        if (networkViewOf(board))
            network.add(hintOfNetwork(coach.networks, board), truth);
        const Hint hint = hintOn(coach, board, rules);
        graded.add(hint, truth);
        rough += hint.strongest.rough ? 1 : 0;
    }
    requireWeights(coach);
    std::printf("%s: %zu boards, %zu rough\n", name.c_str(), boards.size(), rough);
    network.print("network");
    graded.print("as graded");
    std::fflush(stdout);
}

/// Boards that pass `wanted`, from as many games as it takes. They are far apart, to be nearly independent.
std::vector<Board> boardsOf(std::size_t count, const std::function<Game(Seed)>& play,
                            const std::function<bool(const Board&)>& wanted)
{
    constexpr std::size_t gap = 11;
    std::vector<Board> boards;
    for (std::uint64_t seed = 1; boards.size() < count; ++seed) {
        const Game game = play(Seed{seed});
        for (std::size_t move = seed % gap; move < game.moveCount() && boards.size() < count; move += gap) {
            if (const Board board = game.positionAt(move).board; wanted(board))
                boards.push_back(board);
        }
    }
    return boards;
}

/// On a roomy board nothing is at stake that rollouts could show.
bool isTight(const Board& board)
{
    return board.emptyCount() <= 2;
}

/// The truth is the chance that the fast coach then lasts `horizon` moves.
void examineByRollouts(const std::string& name, const Examinee& coach, std::span<const Board> boards, std::size_t count,
                       std::size_t horizon = 40)
{
    const Rollouts rollouts{playerOf(coach, Rules::classic(boards.front().size()), Level::Fast), count, horizon};
    examine(name, coach, boards, [&](const Board& board) {
        MoveValues chances;
        for (const Direction move : allDirections) {
            if (canMove(board, move))
                chances[indexOf(move)] = rollouts.after(board, move, Seed{1}).survival;
        }
        // Shares of a chance this small would be noise.
        return std::ranges::max(chances) >= 0.25 ? chances : MoveValues{};
    });
}

void examineLate(const Examinee& coach, std::size_t count, std::size_t rollouts)
{
    for (const Formation formation : {Formation::Snake, Formation::Block}) {
        for (const int largeTiles : {5, 6, 7}) {
            const LateEndgame endgame(formation, largeTiles);
            const Truth truth = [&](const Board& board) { return endgame.chancesFrom(board); };
            const auto hasChoice = [&](const Board& board) { return offersChoice(truth(board)); };
            // The summit network takes over when every tile from 1024 to 16384 is there, as it is in any chain of 7.
            for (const int top : {12, 13, 14}) {
                if (top != 14 && top != 7 + largeTiles)
                    continue;
                const auto play = [&](Seed seed) { return endgame.play(Tile::fromRank(top), 10, seed); };
                examine((top == 14 ? "summit, " : "4x4, ") + endgame.name(), coach, boardsOf(count, play, hasChoice),
                        truth);
                // A block of five all but always builds its 128, so the table cannot see harm that comes after that.
                if (formation == Formation::Block && top == 12)
                    examineByRollouts("the same, by rollouts", coach, boardsOf(count / 5 + 1, play, isTight), rollouts,
                                      100);
            }
        }
    }
}

std::function<Game(Seed)> gamesOf(const Person& person, Size size)
{
    return [=](Seed seed) { return gameOf(person.player(size, seed), Rules::classic(size), seed); };
}

std::function<Game(Seed)> slippingGames(const Coach& coach, Size size, int slipPercent)
{
    return [&coach, rules = Rules::classic(size), slipPercent](Seed seed) {
        return gameOf(withSlips(playerOf(coach, rules, Level::Fast), slipPercent, seed), rules, seed);
    };
}

void examineThreeByFour(const Examinee& coach, std::size_t count, std::size_t rollouts)
{
    const Size size{3, 4};
    examineByRollouts("3x4, a beginner's", coach, boardsOf(count, gamesOf({Style::SnakeWeights, 2, 5}, size), isTight),
                      rollouts);
    for (const int largeTiles : {2, 3, 4}) {
        const auto wanted = [&](const Board& board) {
            return isTight(board) && std::popcount(Bitboard::of(board).ranksPresent() >> 8) == largeTiles;
        };
        examineByRollouts("3x4, " + std::to_string(largeTiles) + " large tiles", coach,
                          boardsOf(count, slippingGames(coach, size, 0), wanted), rollouts);
    }
}

} // namespace

void competence(const Settings& settings)
{
    const std::string part = settings.text("part", "late");
    // With no cache folder, it grades 3x3 by the network.
    const Examinee coach(settings.weights());
    const auto boards = [&](std::size_t usual) { return std::max<std::size_t>(settings.count("boards", usual), 1); };
    const std::size_t rollouts = std::max<std::size_t>(settings.count("rollouts", 200), 1);
    if (part == "late") {
        examineLate(coach, boards(400), rollouts);
    } else if (part == "untidy") {
        for (const Person& person : {Person{Style::Merger, 1, 5}, Person{Style::SnakeWeights, 2, 15}})
            examineByRollouts("4x4, " + person.name(), coach, boardsOf(boards(100), gamesOf(person, {4, 4}), isTight),
                              rollouts, 100);
    } else if (part == "3x3") {
        const Size size{3, 3};
        const Coach exact(settings.weights(), settings.cache());
        const Truth truth = [&](const Board& board) {
            return exact.advise(board, Rules::classic(size), Level::Fast).values;
        };
        const auto any = [](const Board&) { return true; };
        examine("3x3, a beginner's", coach, boardsOf(boards(1000), gamesOf({Style::SnakeWeights, 2, 5}, size), any),
                truth);
        examine("3x3, best play's", coach, boardsOf(boards(1000), slippingGames(exact, size, 0), any), truth);
    } else if (part == "3x4") {
        examineThreeByFour(coach, boards(80), rollouts);
    } else if (part == "2x5") {
        examineByRollouts("2x5, the heuristic", coach, boardsOf(boards(300), slippingGames(coach, {2, 5}, 5), isTight),
                          rollouts);
    } else {
        throw std::invalid_argument("part must be late, untidy, 3x3, 3x4 or 2x5");
    }
}

} // namespace twenty48::coach::bench
