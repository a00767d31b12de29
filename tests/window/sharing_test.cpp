#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/settings.h"
#include "ui/share/result_picture.h"
#include "ui/share/share_words.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class SharingTest : public QObject {
    Q_OBJECT

    static QString sharedBy(Player& player)
    {
        player.press(QKeySequence("Ctrl+Shift+S"));
        return QGuiApplication::clipboard()->text();
    }

    static QString messageFor(const Setup& setup)
    {
        return ShareWords::message(app::StoredGame(Record{Game(setup)}).summary(),
                                   QString::fromStdString(formats::writeGameCode(setup)));
    }

    /// As a mail program does it, with no regard for words.
    static QString wrapped(const QString& text, int width, const QString& prefix)
    {
        QString result;
        for (const QString& line : text.split('\n')) {
            for (qsizetype at = 0; at < line.size(); at += width)
                result += prefix + line.mid(at, width) + "\r\n";
        }
        return result;
    }

    static int pixelsOf(const QColor& colour, const QImage& picture)
    {
        constexpr int stride = 8;
        int count = 0;
        for (int y = 0; y < picture.height(); y += stride) {
            for (int x = 0; x < picture.width(); x += stride)
                count += picture.pixel(x, y) == colour.rgb() ? stride * stride : 0;
        }
        return count;
    }

private slots:
    void theTextHoldsTheResultAndTheCode()
    {
        const Player player;
        GameSummary game;
        game.day = std::chrono::year(2026) / 12 / 25;
        game.position = {boardOf("2 4 2 8/8 32 16 4/16 64 128 2/1024 512 4 32"), Score(14632)};
        game.moves = 912;
        game.over = true;
        QCOMPARE(ShareWords::message(game, "T48-25MQ-X0Q1", 3), "Twenty48 · Daily 1 · 🥈 Silver · 3-day streak\n"
                                                                "14,632 points · top tile 1024 · 912 moves · no help\n"
                                                                "⬜🟨⬜🟧\n🟧🟥🟧🟨\n🟧🟥🟪⬜\n🟩🟦🟨🟥\n"
                                                                "Play the same game: T48-25MQ-X0Q1");
    }

    void theTextOwnsUpToHelp()
    {
        Player player;
        player.play(5);
        QVERIFY(sharedBy(player).contains("5 moves so far · no help\n"));
        player.give(Command::Undo);
        player.program().session().noteHint();
        player.program().session().noteHint();
        QVERIFY(sharedBy(player).contains("assisted: 1 undo and 2 hints\n"));
        player.press(QKeySequence("Ctrl+V"));
        player.program().session().play(Direction::Left, app::Session::Mover::Coach);
        QVERIFY(sharedBy(player).contains("assisted: 1 move by autoplay and tiles seen before\n"));

        player.launch({"--board", "1024 1024/0 0"});
        player.play(1);
        QVERIFY(sharedBy(player).contains("Practice"));
        QVERIFY(!sharedBy(player).contains("no help"));
    }

    void aFriendWhoPastesItPlaysTheSameGame()
    {
        Player author({"--seed", "77", "--size", "3x5"});
        author.play(9);
        const QString text = sharedBy(author);
        for (const QStringList& arguments : {QStringList{text}, QStringList{"--code", text}})
            QVERIFY(Player(arguments).game().setup() == author.game().setup());

        Player reader;
        reader.press(QKeySequence("Ctrl+V"));
        reader.play(9);
        QVERIFY(reader.game().board() == author.game().board());
        QVERIFY(!reader.game().facts().assisted());
    }

    void theTextSurvivesChatsInEveryLanguage()
    {
        const std::array setups{Setup::dealt({}, Seed{5}), Setup::daily(std::chrono::year(2026) / 12 / 25),
                                Setup::typed(boardOf("2 8 4/8 16 2/4 2 0"), {}, Seed{9})};
        for (const Language& language : allLanguages) {
            const app::Translations translations(language.code);
            for (const Setup& setup : setups) {
                const QString text = messageFor(setup);
                QStringList forms{text,
                                  text.simplified(),
                                  "[12:03] Ann: " + text + "\n[12:04] Bo: 2 4 8\n[12:04] Bo: 4 8 16",
                                  "```\n" + text + "\n```",
                                  QString(text).replace('-', "\\-"),
                                  QString::fromLatin1(text.toUtf8())};
                for (int width = 8; width < 40; ++width)
                    forms << wrapped(text, width, "> > ");
                for (const QString& form : forms) {
                    const formats::Contents contents = formats::readAnything(form.toStdString());
                    QVERIFY2(contents.format == formats::Format::GameCode && contents.record->game.setup() == setup,
                             qPrintable(form));
                }
            }
        }
    }

    void aTextThatLostItsCodeIsNotTakenForABoard()
    {
        for (const Language& language : allLanguages) {
            const app::Translations translations(language.code);
            const QString text = messageFor(Setup::typed(boardOf("2 8 4/8 16 2/4 2 0"), {}, Seed{9}));
            QVERIFY_THROWS_EXCEPTION(InputError, formats::readAnything(text.section('\n', 0, -2).toStdString()));
            QVERIFY_THROWS_EXCEPTION(InputError, formats::readAnything(text.chopped(3).toStdString()));
        }
    }

    void thePictureGoesToTheClipboardOrAFile()
    {
        Player player({"--board", "512 0 0/0 0 0/0 0 2"});
        player.program().settings().set(&Preferences::theme, ThemeId::Dark);
        player.press(QKeySequence("Ctrl+Shift+P"));
        const QImage copied = QGuiApplication::clipboard()->image();
        QCOMPARE(copied.pixelColor(0, 0), Theme::of(ThemeId::Dark).page);

        player.give(Command::SavePicture);
        player.answerFileDialog(player.folder().filePath("mine"));
        QCOMPARE(player.says("message"), "Saved mine.png.");
        const QImage saved(player.folder().filePath("mine.png"), "PNG");
        QCOMPARE(saved, copied);
        QCOMPARE(saved.text("Description"), sharedBy(player));
    }

    void thePictureShowsTheWholeBoardAtAnySize()
    {
        const Tile tile = Tile::fromRank(9);
        for (const Size size : {Size{2, 2}, Size{2, 8}, Size{8, 2}, Size{8, 8}}) {
            const Theme& theme = Theme::of(allThemes[(size.rows / 8) * 2 + size.cols / 8]);
            GameSummary game;
            game.rules = Rules::classic(size);
            game.position.board = Board(size);
            const auto area = [&] {
                return pixelsOf(theme.tileFill(tile), resultPicture(game, "T48", theme, QApplication::font()));
            };
            game.position.board[{0, 0}] = tile;
            const int first = area();
            QVERIFY(first > 5000);
            game.position.board[{size.rows - 1, size.cols - 1}] = tile;
            QVERIFY(std::abs(area() - 2 * first) < first / 3);
        }
    }
};

TWENTY48_TEST(SharingTest)
#include "sharing_test.moc"
