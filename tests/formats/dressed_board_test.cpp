#include "tests/formats/dresser.h"
#include "tests/formats/reading.h"

#include <QTest>

#include <algorithm>

using namespace twenty48;
using namespace twenty48::formats;
using namespace twenty48::testing;

/// TWENTY48_DRESS_SEED and TWENTY48_DRESS_BOARDS vary it.
class DressedBoardTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int usual)
    {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    static std::optional<Contents> readOrRefuse(const DressedBoard& dressed)
    {
        try {
            return readAnything(dressed.text.toStdString());
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    static void report(const DressedBoard& dressed, const Game& read)
    {
        qWarning("%s: %s, score %llu, was read as %s, score %llu:\n%s", qPrintable(dressed.outfit),
                 toText(dressed.board).c_str(), static_cast<qulonglong>(dressed.score.points()),
                 toText(read.board()).c_str(), static_cast<qulonglong>(read.score().points()),
                 qUtf8Printable(dressed.text));
    }

    const int m_boards = setting("TWENTY48_DRESS_BOARDS", 4000);
    const Seed m_seed = Seed(setting("TWENTY48_DRESS_SEED", 1));

private slots:
    void isReadRightlyOrRefused()
    {
        Random random(m_seed);
        int refused = 0;
        int misread = 0;
        int untold = 0;
        for (int count = 0; count < m_boards; ++count) {
            const DressedBoard dressed = dressRandomBoard(random);
            const std::optional<Contents> contents = readOrRefuse(dressed);
            if (!contents) {
                ++refused;
                continue;
            }
            const Game& game = contents->record.value().game;
            const bool isRight = game.board() == dressed.board && game.score() == dressed.score;
            const bool isTold = !dressed.needsNote || !contents->notes.empty();
            misread += isRight ? 0 : 1;
            untold += isTold ? 0 : 1;
            if (!isRight || !isTold)
                report(dressed, game);
        }
        qInfo("%d boards: %d misread, %d refused", m_boards, misread, refused);
        QCOMPARE(misread, 0);
        QCOMPARE(untold, 0);
        QVERIFY(refused <= m_boards / 50);
    }

    void anAwkwardOneIsReadRightlyOrTheAssumptionIsTold()
    {
        const auto tellsOfShape = [](const Note& note) {
            using enum Note::Kind;
            return note.kind == SizeAssumed || note.kind == Margins || note.kind == ShortRows;
        };
        Random random(m_seed);
        int refused = 0;
        int assumed = 0;
        int misread = 0;
        for (int count = 0; count < m_boards; ++count) {
            const DressedBoard dressed = dressRandomBoardAwkwardly(random);
            const std::optional<Contents> contents = readOrRefuse(dressed);
            if (!contents) {
                ++refused;
                continue;
            }
            const Game& game = contents->record.value().game;
            const bool isTold = !dressed.needsNote || !contents->notes.empty();
            if (game.board() == dressed.board && game.score() == dressed.score && isTold)
                continue;
            if (dressed.hasTwoReadings && std::ranges::any_of(contents->notes, tellsOfShape)) {
                ++assumed;
            } else {
                ++misread;
                report(dressed, game);
            }
        }
        qInfo("%d boards: %d misread, %d read another way with a note, %d refused", m_boards, misread, assumed,
              refused);
        QCOMPARE(misread, 0);
        QVERIFY(assumed <= m_boards / 20);
        QVERIFY(refused <= m_boards / 20);
    }

    void aSlipIsNeverPassedOver()
    {
        Random random(m_seed);
        int accepted = 0;
        for (int count = 0; count < m_boards; ++count) {
            const DressedBoard dressed = dressRandomBoardWithSlip(random);
            if (faultIn(dressed.text.toStdString()) == "accepted") {
                ++accepted;
                report(dressed, recordIn(dressed.text.toStdString()).game);
            }
        }
        QCOMPARE(accepted, 0);
    }
};

TWENTY48_TEST(DressedBoardTest)
#include "dressed_board_test.moc"
