#include "tests/support/suite.h"
#include "ui/analysis/analysis_page.h"
#include "ui/history/history_page.h"
#include "ui/play/play_page.h"
#include "ui/play/rules_page.h"
#include "ui/settings/shortcuts_page.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;

/// Keys on other layouts than the US one. Each press is named by what a US keyboard has in its place.
class KeyboardTest : public QObject {
    Q_OBJECT

    using Keys = std::map<KeyPosition, KeyboardLayout::Characters>;

    /// The four rows as XKB has them, without Shift and with it. A space is a dead key.
    static Keys keysOf(const QString& name)
    {
        static const QMap<QString, std::pair<QString, QString>> layouts{
            {"us",
             {"1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./", "!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:\"~|ZXCVBNM<>?"}},
            {"ru",
             {"1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.", "!\"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЁ/ЯЧСМИТЬБЮ,"}},
            {"gr",
             {"1234567890-=;ςερτυθιοπ[]ασδφγηξκλ '`\\ζχψωβνμ,./", "!@#$%^&*()_+:ΣΕΡΤΥΘΙΟΠ{}ΑΣΔΦΓΗΞΚΛ \"~|ΖΧΨΩΒΝΜ<>?"}},
            {"il",
             {"1234567890-=/'קראטוןםפ][שדגכעיחלךף,;\\זסבהנמצתץ.", "!@#$%^&*)(_+QWERTYUIOP}{ASDFGHJKL:\"~|ZXCVBNM><?"}},
            {"fr",
             {"&é\"'(-è_çà)=azertyuiop $qsdfghjklmù²*wxcvbn,;:!", "1234567890°+AZERTYUIOP £QSDFGHJKLM%~µWXCVBN?./§"}},
            {"de",
             {"1234567890ß qwertzuiopü+asdfghjklöä #yxcvbnm,.-", "!\"§$%&/()=? QWERTZUIOPÜ*ASDFGHJKLÖÄ°'YXCVBNM;:_"}},
            {"dvorak",
             {"1234567890[]',.pyfgcrl/=aoeuidhtns-`\\;qjkxbmwvz", "!@#$%^&*(){}\"<>PYFGCRL?+AOEUIDHTNS_~|:QJKXBMWVZ"}},
        };
        const auto [plain, shifted] = layouts[name];
        Keys keys;
        qsizetype index = 0;
        for (const auto& [first, last] : {std::pair(0x02, 0x0d), {0x10, 0x1b}, {0x1e, 0x29}, {0x2b, 0x35}}) {
            for (int number = first; number <= last; ++number, ++index) {
                const auto characterIn = [&](const QString& row) {
                    return row[index] == ' ' ? 0U : row[index].unicode();
                };
                keys[KeyPosition{number}] = {characterIn(plain), characterIn(shifted)};
            }
        }
        return keys;
    }

    Keys m_keys;
    Settings m_settings;
    std::optional<MainWindow> m_window;
    QStringList m_given;

    void useLayout(const QString& name)
    {
        m_keys = keysOf(name);
        m_settings.setKeyboardLayout(KeyboardLayout(m_keys, 8));
    }

    static void type(char32_t character, KeyPosition position, Qt::KeyboardModifiers modifiers)
    {
        const int key = character == U'µ' ? Qt::Key_mu : static_cast<int>(QChar::toUpper(character));
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key, modifiers, static_cast<quint32>(position) + 8, 0, 0,
                            QString::fromUcs4(&character, 1));
            QApplication::sendEvent(QApplication::focusWidget(), &event);
        }
    }

    void press(KeyPosition position, Qt::KeyboardModifiers modifiers)
    {
        const auto [plain, shifted] = m_keys.at(position);
        type(modifiers.testFlag(Qt::ShiftModifier) ? shifted : plain, position, modifiers);
    }

    void press(const QString& onUsKeyboard)
    {
        const QKeyCombination wanted = QKeySequence(onUsKeyboard)[0];
        for (const auto& [position, key] : keysOf("us")) {
            if (QChar::toUpper(key.plain) == static_cast<char32_t>(wanted.key()))
                press(position, wanted.keyboardModifiers());
        }
    }

    QString shownFor(Command command) const { return QKeySequence::listToString(m_settings.keymap().keysFor(command)); }

    template <typename Kind, typename... Arguments>
    Kind& open(Arguments&&... arguments)
    {
        auto* page = new Kind(std::forward<Arguments>(arguments)...);
        m_window->pages().open(page);
        return *page;
    }

    static void addLayouts()
    {
        QTest::addColumn<QString>("layout");
        for (const char* name : {"us", "ru", "gr", "il", "fr", "de", "dvorak"})
            QTest::newRow(name) << name;
    }

private slots:
    void init()
    {
        m_settings.setPreferences({});
        m_given.clear();
        m_window.emplace(m_settings);
        PlayPage& page = open<PlayPage>(m_settings, m_window->commands());
        connect(&page.view(), &BoardView::moveRequested, this,
                [this](Direction direction) { m_given << infoOf(commandFor(direction)).name; });
        for (const CommandInfo& info : allCommands()) {
            if (info.scope == CommandInfo::Scope::Move)
                continue;
            m_window->commands()[info.command]->disconnect(&*m_window); // Quit would close it.
            m_window->commands().on(info.command, this, [this, &info] { m_given << info.name; });
        }
        m_window->resize(548, 720);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(&*m_window));
    }

    void cleanup() { m_window.reset(); }

    void aLetterGoesByItselfOrElseByItsPlace_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("keys");
        const QString inUsPlaces = "Ctrl+Z Ctrl+Shift+Z Ctrl+N T P Ctrl+Q W A S D H ";
        QTest::newRow("us") << "us" << inUsPlaces + "Ctrl+, Ctrl+Shift+/";
        QTest::newRow("ru") << "ru" << inUsPlaces + "Ctrl+, Ctrl+Shift+7";
        QTest::newRow("gr") << "gr" << inUsPlaces + "Ctrl+, Ctrl+Shift+/";
        QTest::newRow("il") << "il" << inUsPlaces + "Ctrl+' Ctrl+Shift+/";
        QTest::newRow("fr") << "fr" << "Ctrl+W Ctrl+Shift+W Ctrl+N T P Ctrl+A W A S D H Ctrl+M Ctrl+Shift+M Ctrl+Z Q";
        QTest::newRow("de") << "de" << "Ctrl+Y Ctrl+Z Ctrl+N T P Ctrl+Q W A S D H Ctrl+, Ctrl+Shift+7";
        QTest::newRow("dvorak") << "dvorak" << "Ctrl+/ Ctrl+T Ctrl+L K R Ctrl+X W A S D J Ctrl+W Ctrl+[ Ctrl+Z T";
    }

    void aLetterGoesByItselfOrElseByItsPlace()
    {
        QFETCH(QString, layout);
        QFETCH(QString, keys);
        useLayout(layout);
        for (const QString& key : keys.split(' '))
            press(key);
        QCOMPARE(m_given.join(' '),
                 "undo redo new-game hint autoplay quit up left down right left preferences shortcuts");
    }

    void everyCommandCanBeReachedByTheKeysShown_data() { addLayouts(); }

    void everyCommandCanBeReachedByTheKeysShown()
    {
        QFETCH(QString, layout);
        useLayout(layout);
        for (const CommandInfo& info : allCommands()) {
            const QList<QKeySequence> shown = m_settings.keymap().keysFor(info.command);
            const bool isOnlyInMenu = info.command == Command::About || info.command == Command::SavePicture ||
                                      info.command == Command::CopyGame;
            QVERIFY2(shown.isEmpty() == isOnlyInMenu, info.name);
            for (const QKeySequence& key : shown) {
                const auto code = static_cast<char32_t>(key[0].key());
                if (code > QChar::LastValidCodePoint)
                    continue;
                // As a player would: look for it on the keys, and else where a Latin keyboard has it.
                const auto pressIn = [&](const Keys& keys) {
                    return std::ranges::any_of(keys, [&](const auto& entry) {
                        const bool shifted = entry.second.shifted == code && !QChar::isLetter(code);
                        if (!shifted && QChar::toUpper(entry.second.plain) != code)
                            return false;
                        press(entry.first, key[0].keyboardModifiers() | (shifted ? Qt::ShiftModifier : Qt::NoModifier));
                        return true;
                    });
                };
                m_given.clear();
                QVERIFY(pressIn(m_keys) || pressIn(keysOf("us")));
                QVERIFY2(m_given == QStringList{info.name}, qPrintable(key.toString()));
            }
        }
    }

    void theKeysShownFollowTheLayout()
    {
        const ShortcutsPage& page = open<ShortcutsPage>(m_settings);
        m_window->resize(800, 720);
        useLayout("fr");
        QCOMPARE(page.findChild<QAbstractButton*>("up")->text(), "Up  ·  Z  ·  K");
        QCOMPARE(shownFor(Command::MoveLeft), "Left; Q; H");
        useLayout("dvorak");
        QCOMPARE(shownFor(Command::MoveDown), "Down; O; J");
        useLayout("ru");
        QCOMPARE(shownFor(Command::MoveUp), "Up; W; K");
        useLayout("il");
        QCOMPARE(m_window->commands()[Command::Shortcuts]->shortcuts(), QList{QKeySequence("Ctrl+?")});
    }

    void pagesAndFieldsKnowTheirKeysOnAnyLayout()
    {
        useLayout("fr");
        AnalysisPage& editor = open<AnalysisPage>(m_settings);
        editor.edit(Board(Size{4, 4}), AnalysisPage::Purpose::Practice);
        for (const char* key : {"=", "Shift+=", "=", "6", "T"})
            press(key);
        QCOMPARE(editor.findChild<BoardView*>()->board().topTile(), tileFour);
        const QSignalSpy spoken(&editor, &Page::spoke);
        press("1");
        press("Shift+1");
        QCOMPARE(spoken.size(), 2);
        QCOMPARE(spoken[0], spoken[1]);

        useLayout("ru");
        auto* field = open<RulesPage>(Rules(), false, m_settings.theme()).findChild<QSpinBox*>();
        field->setFocus();
        for (const char* key : {"Ctrl+A", "7", "Ctrl+A", "Ctrl+C", "3", "Ctrl+V"})
            press(key);
        QCOMPARE(field->value(), 37);

        HistoryPage& history = open<HistoryPage>(m_settings);
        history.findChild<QComboBox*>()->setFocus();
        const QSignalSpy undeleted(&history, &HistoryPage::undeleteRequested);
        press("Ctrl+Z");
        QCOMPARE(undeleted.size(), 1);
        QCOMPARE(m_given, QStringList());
    }

    void anyKeyCanBeBoundAndSurvivesARestart_data() { addLayouts(); }

    void anyKeyCanBeBoundAndSurvivesARestart()
    {
        QFETCH(QString, layout);
        useLayout(layout);
        auto* button = open<ShortcutsPage>(m_settings).findChild<QAbstractButton*>("daily");
        button->setFocus();
        const auto bindAndGive = [&](const std::function<void()>& pressKey) {
            m_given.clear();
            button->setChecked(true);
            pressKey();
            const Preferences stored = Preferences::fromValues(m_settings.preferences().toValues());
            m_settings.setPreferences({});
            m_settings.setPreferences(stored);
            pressKey();
            return button->isChecked() || m_given == QStringList{"daily"};
        };
        int refused = 0;
        for (const auto& [position, key] : m_keys) {
            for (const Qt::KeyboardModifiers modifiers : {Qt::KeyboardModifiers(), Qt::ShiftModifier | Qt::NoModifier,
                                                          Qt::ControlModifier | Qt::ShiftModifier}) {
                if (key.plain == 0)
                    continue;
                QVERIFY2(bindAndGive([&, at = position] { press(at, modifiers); }), qPrintable(button->text()));
                refused += button->isChecked() ? 1 : 0;
            }
        }
        QCOMPARE(refused, 8); // The digits that read rows.

        for (const char32_t withAltGr : {U'€', U'@'}) {
            QVERIFY(bindAndGive([&] { type(withAltGr, KeyPosition::S, Qt::GroupSwitchModifier); }));
            QCOMPARE(button->text(), QString::fromUcs4(&withAltGr, 1));
        }
    }

    void theMicroSignIsNotShownAsACapital()
    {
        useLayout("fr");
        KeyBindings keys;
        keys.bind(Command::Hint, Qt::Key_mu);
        m_settings.set(&Preferences::keys, keys);
        QCOMPARE(m_window->commands()[Command::Hint]->toolTip(), "Hint (µ)");
        QCOMPARE(open<ShortcutsPage>(m_settings).findChild<QAbstractButton*>("hint")->text(), "µ");
    }

    void bindingsOfEarlierReleasesWork()
    {
        m_settings.setPreferences(Preferences::fromValues(
            {{"key/hint", "Shift+?"}, {"key/undo", "Shift+<"}, {"key/daily", "Ctrl+Shift++"}, {"key/drill", "Ф"}}));
        useLayout("us");
        for (const char* key : {"Shift+/", "Shift+,", "Ctrl+Shift+=", "/", ","})
            press(key);
        QCOMPARE(m_window->commands()[Command::Hint]->toolTip(), "Hint (?)");
        useLayout("ru");
        press("A");
        QCOMPARE(m_given.join(' '), "hint undo daily drill");
        QCOMPARE(shownFor(Command::MoveLeft), "Left; H");
    }
};

TWENTY48_TEST(KeyboardTest)
#include "keyboard_test.moc"
