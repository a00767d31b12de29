#include "app/play/importer.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDateTime>
#include <QDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class OtherProgramsTest : public QObject {
    Q_OBJECT

    const QString m_native = ".local/share/gnome-2048/";
    const QString m_flatpak = ".var/app/org.gnome.TwentyFortyEight/data/gnome-2048/";

    static void put(const QString& place, const QByteArray& bytes, int daysOld = 0)
    {
        QDir::home().mkpath(QFileInfo(place).path());
        writeFile(QDir::home().filePath(place), bytes);
        QFile file(QDir::home().filePath(place));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-daysOld), QFileDevice::FileModificationTime));
    }

    static void removeFolders(const QStringList& folders)
    {
        for (const QString& folder : folders)
            QDir(QDir::home().filePath(folder)).removeRecursively();
    }

private slots:
    void initTestCase() { TWENTY48_SKIP_ON_WINDOWS("these programs keep their files only on Linux desktops"); }
    void init() { removeFolders({m_native, m_flatpak, ".config/2048-qt"}); }
    void cleanup() { init(); }

    void whatBothCopiesHoldIsGivenOnce()
    {
        for (const QString& folder : {m_native, m_flatpak})
            put(folder + "saved", readFile(dataPath("imports/gnome-saved")));
        put(m_native + "scores/grid4", "120 1700000000 kim\n");
        put(m_flatpak + "scores/grid4", "120 1700000000 kim\n300 1700000500 kim\n");

        const OtherProgramsData data = findOtherProgramsData();
        QCOMPARE(data.programs, QStringList("GNOME 2048"));
        int games = 0;
        QList<quint64> points;
        for (const formats::Contents& contents : data.contents) {
            games += contents.record ? 1 : 0;
            for (const formats::ForeignScore& entry : contents.scores)
                points.append(entry.score.points());
        }
        QCOMPARE(games, 1);
        QCOMPARE(points, (QList<quint64>{120, 300}));
    }

    void settingsWithNoScoreAreNotOffered()
    {
        put(".config/2048-qt/2048-Qt.conf", "[General]\nlanguage=fr_FR\n");
        const OtherProgramsData data = findOtherProgramsData();
        QVERIFY(data.programs.isEmpty() && data.contents.empty());
    }

    void theLatestGameComesLast()
    {
        for (const int flatpakAge : {1, 9}) {
            put(m_native + "saved", "2 3\n2 0 0\n0 0 0\n4\n", 5);
            put(m_flatpak + "saved", "2 3\n4 0 0\n0 0 0\n8\n", flatpakAge);
            const OtherProgramsData data = findOtherProgramsData();
            QCOMPARE(data.contents.size(), 2U);
            QVERIFY(data.contents.back().record->game.board() ==
                    boardOf(flatpakAge < 5 ? "4 0 0/0 0 0" : "2 0 0/0 0 0"));
        }
    }
};

TWENTY48_TEST(OtherProgramsTest)
#include "other_programs_test.moc"
