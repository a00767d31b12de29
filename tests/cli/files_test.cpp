#include "app/common/files.h"
#include "app/common/locations.h"
#include "engine/formats/formats.h"
#include "tests/support/faults.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::testing;

class FilesTest : public QObject {
    Q_OBJECT

    template <typename Action>
    static QString refusalOf(Action action)
    {
        try {
            action();
        } catch (const app::FileError& error) {
            return error.reason();
        }
        return {};
    }

    static void writeWithRoomFor(int room, const QString& path, const QByteArray& bytes)
    {
        const FullDisk full(room);
        app::writePlayerFile(path, bytes);
    }

private slots:
    void aWriteReplacesTheFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.t48");
        app::writePlayerFile(path, "a longer first version");
        app::writePlayerFile(path, "second\r\n");
        QCOMPARE(readFile(path), "second\r\n");
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.t48");
        writeFile(path, "old");
        // A small write fails only when it is flushed, and a large one at once.
        for (const qsizetype size : {1000, 1'000'000}) {
            QVERIFY(!refusalOf([&] { writeWithRoomFor(100, path, QByteArray(size, 'x')); }).isEmpty());
            QCOMPARE(readFile(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("game.t48"));
        }
    }

    void aPipeIsNeitherReadNorReplaced()
    {
        TWENTY48_SKIP_ON_WINDOWS("pipes have no place among files");
        const QTemporaryDir folder;
        const QString pipe = deviceOrPipeIn(folder.path());
        QVERIFY(refusalOf([&] { app::readContentsOfFile(pipe); }).contains("pipe"));
        QVERIFY(refusalOf([&] { app::writePlayerFile(pipe, "x"); }).contains("pipe"));
    }

    void aFolderOrAMissingFileIsNamedAsSuch()
    {
        const QTemporaryDir folder;
        QVERIFY(refusalOf([&] { app::readContentsOfFile(folder.path()); }).contains("folder"));
        QVERIFY(refusalOf([&] { app::writePlayerFile(folder.path(), "x"); }).contains("folder"));
        QVERIFY(refusalOf([&] { app::readContentsOfFile(folder.filePath("none")); }).contains("no such file"));
    }

    void aNameThatWasMisdecodedIsRefused()
    {
        const QTemporaryDir folder;
        const QString misdecoded = folder.filePath(QString::fromUtf8("caf\xe9s"));
        for (const QString& path : {misdecoded, QString(misdecoded + "/game.t48")}) {
            QVERIFY(refusalOf([&] { app::readContentsOfFile(path); }).contains("UTF-8"));
            QVERIFY(refusalOf([&] { app::writePlayerFile(path, "x"); }).contains("UTF-8"));
        }
        QVERIFY(QDir(folder.path()).isEmpty());

        QVERIFY(QDir().mkdir(misdecoded));
        app::writePlayerFile(misdecoded + "/game.t48", "really so called");
        QCOMPARE(readFile(misdecoded + "/game.t48"), "really so called");
        app::writePlayerFile(misdecoded + "/board", "2 0/0 4");
        QVERIFY(app::readContentsOfFile(misdecoded + "/board").format == formats::Format::TypedBoard);
    }

    void aHugeFileIsRefusedUnread()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("huge");
        writeFile(path, formats::writeRecord({randomGame({}, Seed{1}, 5)}).c_str());
        QVERIFY(QFile::resize(path, formats::maxInputBytes + 1));
        try {
            app::readContentsOfFile(path);
            QFAIL("accepted");
        } catch (const InputError& error) {
            QVERIFY(QString(error.what()).contains("256 MiB"));
        }
    }

    void theBuildTreeHasTheWeights()
    {
        const QDir built(app::weightsFolder());
        QVERIFY(built.exists());
        for (const QFileInfo& file : QDir(TWENTY48_SOURCE_DIR "/resources/weights").entryInfoList(QDir::Files))
            QCOMPARE(QFileInfo(built.filePath(file.fileName())).size(), file.size());
    }
};

TWENTY48_TEST(FilesTest)
#include "files_test.moc"
