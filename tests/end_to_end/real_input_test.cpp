#include "app/storage/library.h"
#include "tests/cli/program.h"
#include "tests/end_to_end/virtual_desktop.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::testing;

/// The real program under real keyboard layouts and wheel buttons.
class RealInputTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    VirtualDesktop m_desktop;
    std::optional<QTemporaryDir> m_data;
    QProcess m_window;

    bool launch(const QStringList& arguments = {"--size", "6", "--seed", "7"})
    {
        m_desktop.start(m_window, TWENTY48_BIN_DIR "/twenty48", QStringList{"--data-dir", m_data->path()} + arguments);
        return m_desktop.focusWindowOf(m_window);
    }

    bool setLayout(const QString& layout) const { return m_desktop.setLayout(layout); }

    /// Each letter or sign stands for the key that has it on a US keyboard, and is sent as that key's code.
    bool press(const QString& keys) const
    {
        const QString byCode = "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
        QStringList command{"key"};
        for (const QString& chord : keys.split(' ')) {
            QStringList parts = chord.split('+');
            if (parts.last().size() == 1)
                parts.last() = QString::number(10 + byCode.indexOf(parts.last()));
            command << parts.join('+');
        }
        return m_desktop.send(command);
    }

    /// Waits for the program to end.
    QJsonObject lastGame() { return m_window.waitForFinished(patience) ? currentGame() : QJsonObject(); }

    QJsonObject currentGame() const
    {
        return runCli({"status", "--json", "--data-dir", m_data->path()}).json().value("current").toObject();
    }

private slots:
    void init() { app::Library(m_data.emplace().path()).settings.set({{"help-explained", "yes"}}); }

    void cleanup()
    {
        m_window.kill();
        m_window.waitForFinished();
    }

    void shortcutsWorkOnEveryLayout_data()
    {
        TWENTY48_SKIP_ON_WINDOWS("Wine has only the layout of its X server");
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("hint");
        QTest::addColumn<QString>("keys");
        // The keys are two undos, a redo, the review, a bookmark there, and quit.
        for (const char* layout : {"ru", "ru,us", "gr"})
            QTest::newRow(layout) << layout << "t" << "ctrl+z ctrl+z ctrl+shift+z ctrl+r m ctrl+q";
        QTest::newRow("AZERTY") << "fr" << "t" << "ctrl+w ctrl+w ctrl+shift+w ctrl+r ; ctrl+a";
        QTest::newRow("QWERTZ") << "de" << "t" << "ctrl+y ctrl+y ctrl+z ctrl+r m ctrl+q";
        QTest::newRow("Dvorak") << "us(dvorak)" << "k" << "ctrl+/ ctrl+/ ctrl+t ctrl+o m ctrl+x";
    }

    void shortcutsWorkOnEveryLayout()
    {
        QFETCH(QString, layout);
        QFETCH(QString, hint);
        QFETCH(QString, keys);
        QVERIFY(setLayout("us") && launch());
        QVERIFY(setLayout(layout) && press("w a s d " + hint));
        QTRY_VERIFY_WITH_TIMEOUT(currentGame()["assisted"].toBool(), patience);
        QVERIFY(press(keys));
        QCOMPARE(lastGame()["moves"], 3);

        app::Library library(m_data->path());
        const GameSummary game = library.games.list().front();
        QCOMPARE(game.facts.undos, 2U);
        QCOMPARE(game.facts.hints, 1U);
        QCOMPARE(library.games.load(game.id)->bookmarks.size(), 1U);
    }

    void aShiftedSymbolIsBoundAndSurvivesARestart()
    {
        QVERIFY(setLayout("us") && launch());
        QVERIFY(press("w a s ctrl+shift+/ Tab Tab Tab Tab space shift+, Escape shift+, ctrl+q"));
        QCOMPARE(lastGame()["moves"], 2);
        QVERIFY(launch({}) && press("shift+, ctrl+q"));
        QCOMPARE(lastGame()["moves"], 1);
    }

    void aStrayNotchIsNoMoveAndASpinIsOne()
    {
        QVERIFY(setLayout("us") && launch());
        QVERIFY(m_desktop.send(
            QString("mousemove 300 300 click 4 sleep 0.4 click --repeat 12 --delay 1 5 key ctrl+q").split(' ')));
        QCOMPARE(lastGame()["moves"], 1);
    }
};

TWENTY48_TEST(RealInputTest)
#include "real_input_test.moc"
