#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/settings/colours_page.h"

#include <QClipboard>
#include <QColorDialog>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class ColoursTest : public QObject {
    Q_OBJECT

    static bool has(const QImage& picture, const QColor& colour)
    {
        const QImage plain = picture.convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(plain.constBits()),
                               static_cast<std::size_t>(plain.sizeInBytes()) / sizeof(QRgb));
        return std::ranges::count(pixels, colour.rgb()) > 500;
    }

    static void openColours(Player& player)
    {
        player.give(Command::Preferences);
        player.click("Choose colours");
    }

private slots:
    void aPaletteShowsAtOnceStaysAndIsShared()
    {
        const Tile tile = Tile::fromRank(4);
        const QColor sea = Theme::of(ThemeId::Light).withTiles(TileSet::Sea).tileFill(tile);
        Player player({"--board", "16 0/0 0"});
        openColours(player);
        auto* preview = player.page<ColoursPage>()->findChild<BoardView*>();
        QVERIFY(!has(preview->grab().toImage(), sea));
        player.click("Sea");
        QVERIFY(has(preview->grab().toImage(), sea));

        player.program().settings().set(&Preferences::theme, ThemeId::Dark);
        player.launch();
        QVERIFY(has(player.playPage().view().grab().toImage(), sea));
        player.give(Command::CopyPicture);
        QVERIFY(has(QGuiApplication::clipboard()->image(), sea));
    }

    void aTileTakesAnyColourAndIsReset()
    {
        const QColor own(0x7a7a7a);
        Player player({"--board", "4 0/0 0"});
        openColours(player);
        auto* preview = player.page<ColoursPage>()->findChild<BoardView*>();
        QTest::mouseClick(preview->viewport(), Qt::LeftButton, {},
                          preview->boardLayout().cellRect({0, 1}).center().toPoint());
        player.click("Change…");
        auto* dialog = player.window().findChild<QColorDialog*>();
        dialog->setCurrentColor(own);
        dialog->accept();
        player.launch();
        QVERIFY(has(player.playPage().view().grab().toImage(), own));

        openColours(player);
        QVERIFY(!player.button("Reset")->isEnabled());
        player.page<ColoursPage>()->findChild<QComboBox*>()->setCurrentText("4");
        player.click("Reset");
        QVERIFY(player.program().settings().theme() == Theme::of(ThemeId::Light));
    }

    void storedColoursThatMakeNoSenseAreLeftOut()
    {
        const Preferences read =
            Preferences::fromValues({{"palette", "tartan"}, {"tile-colours", "0#ffffff 3#123456 63#000000 4#zz x"}});
        QVERIFY(read.palette == TileSet::Spectrum && read.tileColours == TileColours({{Tile::fromRank(3), 0x123456}}));
    }
};

TWENTY48_TEST(ColoursTest)
#include "colours_test.moc"
