#include "app/play/importer.h"
#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class ImporterTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordOpenedTwiceIsOneGameAndNoBest()
    {
        Table table;
        const Game theirs = randomGame({}, Seed{8}, 50);
        for (int round = 0; round < 2; ++round) {
            importContents(*table.session, formats::readAnything(formats::writeRecord({theirs})));
            QVERIFY(table.game().board() == theirs.board());
            table.session->newGame();
        }
        QCOMPARE(table.library->games.list().size(), 1U);
        QVERIFY(table.session->bests() == Bests());
    }

    void aGameCodeDealsTheSameTiles()
    {
        Table mine;
        Table theirs;
        mine.session->continueOrStart({.size = {3, 5}, .spawnCount = 2}, false);
        importContents(*theirs.session, formats::readAnything(formats::writeGameCode(mine.game().setup())));
        mine.play(15);
        theirs.play(15);
        QVERIFY(mine.game().board() == theirs.game().board());
    }

    void neighboursAreReadNeverChangedAndCountedOnce()
    {
        TWENTY48_SKIP_ON_WINDOWS("these programs keep their files only on Linux desktops");
        QVERIFY(findOtherProgramsData().contents.empty());
        const std::map<QString, QString> files{{".local/share/gnome-2048/saved", "gnome-saved"},
                                               {".local/share/gnome-2048/scores/grid5", "gnome-scores-grid5"},
                                               {".config/2048-qt/2048-Qt.conf", "2048-Qt.conf"}};
        for (const auto& [place, sample] : files) {
            QDir::home().mkpath(QFileInfo(place).path());
            writeFile(QDir::home().filePath(place), readFile(dataPath("imports/" + sample)));
        }

        Table table;
        const OtherProgramsData data = findOtherProgramsData();
        QCOMPARE(data.programs, (QStringList{"GNOME 2048", "2048-Qt"}));
        for (int round = 0; round < 2; ++round) {
            for (const formats::Contents& contents : data.contents)
                importContents(*table.session, contents, Session::Owner::Player);
        }

        QCOMPARE(table.library->games.list().size(), 1U);
        QVERIFY(table.game().board() == data.contents[0].record->game.board());
        const auto best = std::ranges::max(data.contents[1].scores, {}, &formats::ForeignScore::score);
        QCOMPARE(table.library->games.bests(best.rules).unaided, Score(3016));
        for (const auto& [place, sample] : files)
            QCOMPARE(readFile(QDir::home().filePath(place)), readFile(dataPath("imports/" + sample)));
    }
};

TWENTY48_TEST(ImporterTest)
#include "importer_test.moc"
