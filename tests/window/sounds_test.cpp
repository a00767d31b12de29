#include "tests/support/suite.h"
#include "tests/window/player.h"

#include <QAbstractButton>
#include <QSlider>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class SoundsTest : public QObject {
    Q_OBJECT

    QStringList m_heard;

    void listenTo(Player& player)
    {
        m_heard.clear();
        connect(&player.program().controllers().sounds, &app::SoundController::sounded, this, [this](app::Sound sound) {
            constexpr std::array names{"none", "slide", "blocked", "merge", "milestone", "tick", "win", "over"};
            m_heard << names[static_cast<int>(sound.effect)];
            if (sound.effect == app::Effect::Merge)
                m_heard << QString::number(sound.tile.value());
        });
    }

    QString heardAfter(Player& player, const char* key)
    {
        m_heard.clear();
        player.press(QKeySequence(key));
        return m_heard.join(' ');
    }

private slots:
    void itIsOffUntilChosenAndThenRemembered()
    {
        Player player({"--board", "2 2 8 8/0 0 0 0/0 0 0 0", "--seed", "1"});
        listenTo(player);
        QCOMPARE(heardAfter(player, "Up"), "");
        QCOMPARE(heardAfter(player, "Ctrl+M"), "merge 32");
        player.launch();
        listenTo(player);
        QCOMPARE(heardAfter(player, "Up"), "blocked");
        QCOMPARE(heardAfter(player, "Left"), "slide merge 16");
        QCOMPARE(heardAfter(player, "Ctrl+Z"), "slide");
        QCOMPARE(heardAfter(player, "Down"), "slide");
        QCOMPARE(heardAfter(player, "Ctrl+M"), "");
        QCOMPARE(player.says("message"), "Sound is off.");
        QCOMPARE(heardAfter(player, "Left"), "");
    }

    void aSprintsLastSecondsAreHeard()
    {
        Player player({"--time", "3", "--board", "0 2/0 0"});
        player.give(Command::Mute);
        listenTo(player);
        player.press(Qt::Key_Left);
        QTRY_VERIFY_WITH_TIMEOUT(m_heard.contains("over"), coachPatience);
        QVERIFY(m_heard.contains("tick") && m_heard.last() == "over");
    }

    void aWinAndAnEndAreHeard()
    {
        Player winner({"--board", "1024 1024 0/0 0 0/0 0 0", "--goal", "2048"});
        winner.give(Command::Mute);
        listenTo(winner);
        winner.press(Qt::Key_Left);
        QTRY_VERIFY(m_heard.contains("win"));

        Player loser({"--board", "8 16/0 32"});
        loser.give(Command::Mute);
        listenTo(loser);
        loser.press(Qt::Key_Left);
        QTRY_COMPARE(m_heard, QStringList({"slide", "over"}));
    }

    void fastAutoplayIsQuiet()
    {
        Player player;
        player.give(Command::Mute);
        listenTo(player);
        player.program().settings().set(&Preferences::autoplaySpeed, Preferences::fastestAutoplay);
        player.program().session().play(Direction::Left, app::Session::Mover::Coach);
        QCOMPARE(player.game().moveCount(), 1U);
        QCOMPARE(m_heard, QStringList());
    }

    void thePreferencesFollowTheKeyAndSetTheVolume()
    {
        Player player;
        player.give(Command::Preferences);
        auto* volume = player.window().findChild<QSlider*>("volume");
        QVERIFY(!volume->isEnabled());
        player.press(QKeySequence("Ctrl+M"));
        QVERIFY(player.button("Play sounds")->isChecked());
        listenTo(player);
        volume->setFocus();
        QCOMPARE(heardAfter(player, "Left"), "merge 32");
        QCOMPARE(heardAfter(player, "Home"), "");
        player.press(QKeySequence("Ctrl+M"));
        QCOMPARE(volume->value(), Preferences().volume);
        player.press(Qt::Key_End);
        player.launch();
        QCOMPARE(player.program().settings().preferences().volume, Preferences::fullVolume);
    }

    void withNoDeviceThePlayerIsToldAndPlaysOn()
    {
        qputenv("SDL_AUDIODRIVER", "none");
        const auto restore = qScopeGuard([] { qputenv("SDL_AUDIODRIVER", "dummy"); });
        Player player;
        player.give(Command::Mute);
        QTRY_VERIFY(player.says("message").contains(QRegularExpression("no sound device|needs the SDL 2")));
        player.play(5);
        QCOMPARE(player.game().moveCount(), 5U);
    }
};

TWENTY48_TEST(SoundsTest)
#include "sounds_test.moc"
