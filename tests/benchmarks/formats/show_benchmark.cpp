#include "engine/formats/formats.h"
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>

using namespace twenty48;

namespace {

/// Turning the board round and round keeps an 8x8 game alive for millions of moves.
void circleUntil(Game& game, std::size_t moves)
{
    constexpr std::array circle{Direction::Left, Direction::Down, Direction::Right, Direction::Up};
    for (std::size_t tries = 0; game.moveCount() < moves; ++tries) {
        game.addTime(Duration(250));
        if (!game.play(circle[tries % circle.size()]) && game.isOver())
            qFatal("the game ended after %zu moves", game.moveCount());
    }
}

/// The median of five runs of the whole program.
double secondsToShow(const QString& path, std::size_t moves)
{
    std::array<double, 5> seconds{};
    for (double& run : seconds) {
        QElapsedTimer timer;
        timer.start();
        QProcess show;
        show.start(TWENTY48_BIN_DIR "/twenty48-cli", {"show", "--json", path});
        show.waitForFinished(-1);
        run = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        if (!show.readAllStandardOutput().contains("\"moves\":" + QByteArray::number(qulonglong{moves}) + ','))
            qFatal("show failed: %s", show.readAllStandardError().constData());
    }
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString path = folder.filePath("long.t48");
    Record record{Game(Setup::dealt(Rules::classic({8, 8}), Seed{1}))};
    std::puts("twenty48-cli show, 8x8 record with times (target: a million moves in under 2 s, linear)");
    for (const std::size_t moves : {250'000, 500'000, 1'000'000, 2'000'000}) {
        circleUntil(record.game, moves);
        const QByteArray text = QByteArray::fromStdString(formats::writeRecord(record));
        testing::writeFile(path, text);
        const double seconds = secondsToShow(path, moves);
        std::printf("%9zu moves  %5.1f MB  %6.3f s  %4.0f ns a move\n", moves, static_cast<double>(text.size()) / 1e6,
                    seconds, seconds * 1e9 / static_cast<double>(moves));
    }
}
