#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTest>

#include <cmath>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

/// The bench signature: one hash of the advice and grades of every evaluator. Stored reviews are trusted for as long
/// as `reviewVersion` stands, so a change that moves the hash must raise the version and add a row here.
class SignatureTest : public QObject {
    Q_OBJECT

    /// Rows are only ever added.
    static constexpr std::array signatures{
        std::pair{4, "25b1893642dcee25"}, std::pair{5, "19425b0d1ee24a26"}, std::pair{6, "eb3d30027395f63e"},
        std::pair{7, "34553fd8425e5087"}, std::pair{8, "096c60c24b16b9bf"},
    };

    /// Rounded, since a change in the last bits is no reason to review games again.
    static void add(QCryptographicHash& hash, double number, double steps)
    {
        hash.addData(QByteArray::number(std::llround(number * steps)) + ' ');
    }

    static void addGame(QCryptographicHash& hash, const Setup& setup)
    {
        constexpr std::size_t moves = 12;
        Game game(setup);
        Random random(setup.seed);
        while (game.moveCount() < moves && !game.isOver()) {
            Direction move = allDirections[random.below(4)];
            for (const Level level : {Level::Fast, Level::Normal, hintLevel(game.rules())}) {
                const Advice advice = shippedCoach().advise(game.board(), game.rules(), level);
                for (const std::optional<double> value : advice.values)
                    add(hash, value.value_or(-1), 100);
                // The coach keeps the game in its formation at first, and chance then makes errors to grade.
                move = game.moveCount() < moves / 2 ? *advice.move : move;
            }
            game.play(move);
        }
        const std::vector<GradedMove> verdicts = verdictsOf(shippedCoach(), game);
        for (const GradedMove& verdict : verdicts) {
            hash.addData(QByteArray::number(static_cast<int>(verdict.grade)) + letterOf(verdict.best) +
                         (verdict.rough ? '~' : '='));
            add(hash, verdict.loss(), 1e5);
            add(hash, verdict.outlook, 100);
            add(hash, verdict.luck, 100);
        }
        const Summary summary = summarise(verdicts, Ending::Lost);
        add(hash, summary.accuracy, 10);
        for (const TurningPoint point : summary.turningPoints)
            add(hash, static_cast<double>(point.move), point.unlucky ? -1 : 1);
    }

private slots:
    void adviceAndGradesAreThoseOfThisReviewVersion()
    {
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (const char* text : {
                 "16 2 0/4 0 2",
                 "64 32 8/2 16 4/0 0 2",
                 "512 256 64 8/2 4 16 32/0 0 2 4",
                 "2048 8 2/1024 16 4/512 4 0/2 0 0",
                 "1024 512 256 2/32 16 8 4/2 0 0 0",
                 "256 4 2/64 16 0/32 8 2/2 4 0",
                 "128 64 32 16 8/2 4 8 4 0",
                 "256 16 2 4/8 64 32 2/4 8 0 16/2 0 4 0",
                 "16384 8192 4096 2048/16 32 64 1024/8 4 2 0/0 0 0 2",
                 "8192 2048 512 4/32 16 4 0/8 2 0 0/0 0 0 0",
                 "8192 4096 2048 2/512 32 8 0/4 2 0 0/2 0 0 0",
                 "8192 4096 2048 2/512 128 16 4/8 4 2 0/2 0 0 0",
                 "8192 4096 2048 2/512 256 16 4/8 4 2 0/2 0 0 0",
                 "16384 8192 4096 2/2048 1024 16 4/8 4 2 0/2 0 0 0",
                 "16384 8192 4096 2/2048 1024 512 4/16 8 4 0/2 0 0 0",
                 "16384 8192 4096 2048/128 256 512 1024/64 16 8 2/2 4 0 0",
             }) {
            const Board board = boardOf(text);
            addGame(hash, Setup::typed(board, Rules::classic(board.size()), Seed{1}));
        }
        addGame(hash, Setup::dealt({.size = {5, 5}, .foursPercent = 50, .spawnCount = 4}, Seed{1}));

        QCOMPARE(shippedCoach().weightsFault(), "");
        QCOMPARE(signatures.back().first, reviewVersion);
        QCOMPARE(hash.result().toHex().left(16), signatures.back().second);
    }
};

TWENTY48_TEST(SignatureTest)
#include "signature_test.moc"
