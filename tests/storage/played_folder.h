#pragma once

#include "app/storage/sql/recovery.h"
#include "tests/storage/stored.h"

#include <QTemporaryDir>
#include <QTest>

namespace twenty48::testing {

/// A base for tests that do something to a data folder in use, and then look for every game that was played in it.
class PlayedFolderTest : public QObject {
    Q_OBJECT

protected:
    std::optional<QTemporaryDir> m_root;
    std::optional<app::Library> m_library;
    /// Anything that keeps the database from being written. A kill ends it.
    std::shared_ptr<void> m_fault;
    /// Each has a higher score than the one before.
    std::vector<app::StoredGame> m_games;

    QString folder() const { return m_root->filePath("data"); }
    QString file(const char* suffix = "") const { return app::databasePath(folder()) + suffix; }
    QStringList filesLike(const char* pattern) const { return QDir(folder()).entryList({pattern}); }

    QString spareFile() const { return app::recovery::spareFilesOf(file()).first(); }

    void launch() { m_library.emplace(folder()); }

    void playAGame()
    {
        m_games.push_back(storedGame(randomGame(Rules::classic({6, 6}), Seed{m_games.size()}, 20)));
        m_library->games.makeCurrent(m_games.back(), {});
        playOn(100 * m_games.size());
    }

    void playOn(std::size_t moves = 30)
    {
        for (int part = 0; part < 5; ++part) {
            playRandomly(m_games.back().game, moves / 5);
            m_games.back().recency = m_library->games.nextRecency();
            m_library->games.save(m_games.back());
        }
    }

    /// Empties the log into the main file, as a few hundred moves do.
    void foldLog()
    {
        for (const qsizetype size : {3 << 20, 0})
            m_library->notes.put("filler", {}, {{"text", QString(size, 'x')}});
        m_library->sync();
        QCOMPARE(QFileInfo(file("-wal")).size(), 0);
    }

    /// Leaves the files as they are at this moment.
    void kill()
    {
        const QTemporaryDir data;
        const QTemporaryDir spare;
        const QString spareFolder = QFileInfo(spareFile()).path();
        copyFiles(folder(), data.path());
        copyFiles(spareFolder, spare.path());
        m_library.reset();
        m_fault.reset();
        QVERIFY(QDir(folder()).removeRecursively() && QDir(spareFolder).removeRecursively());
        copyFiles(data.path(), folder());
        copyFiles(spare.path(), spareFolder);
    }

    /// Now, after a restart, and from the backup alone.
    void checkAllIsKept()
    {
        for (int round = 0; round < 3; ++round) {
            for (const app::StoredGame& stored : m_games)
                QVERIFY2(isSameGame(m_library->games.load(stored.id), stored.game), QByteArray::number(round));
            QCOMPARE(m_library->games.list().size(), m_games.size());
            QCOMPARE(m_library->games.loadCurrent()->id, m_games.back().id);
            QCOMPARE(m_library->games.bests(Rules::classic({6, 6})).unaided, m_games.back().game.score());
            QVERIFY(!m_library->health().writeError && (round != 1 || !m_library->health().recovery));
            m_library.reset();
            if (round == 1)
                QVERIFY(QFile::remove(file()));
            launch();
        }
    }

private slots:
    /// One game in the backup, and one since.
    void init()
    {
        m_library.reset();
        m_root.emplace();
        // Open to the user that some tests act as.
        QVERIFY(QFile::setPermissions(m_root->path(), QFile::Permissions(0x7777)));
        qputenv("XDG_STATE_HOME", QFile::encodeName(m_root->filePath("state")));
        m_games.clear();
        launch();
        playAGame();
        m_library.reset();
        copyFiles(folder(), m_root->filePath("older"));
        launch();
        playAGame();
    }

    void cleanup()
    {
        m_fault.reset();
        m_library.reset();
        qunsetenv("XDG_STATE_HOME");
    }
};

} // namespace twenty48::testing
