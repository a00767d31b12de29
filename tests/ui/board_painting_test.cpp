#include "engine/game.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "ui/board/board_view.h"
#include "ui/widgets/animation_driver.h"

#include <QPainter>
#include <QScreen>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class BoardPaintingTest : public QObject {
    Q_OBJECT

    /// The largest difference in any channel of any pixel.
    static int difference(const QImage& one, const QImage& other)
    {
        const QImage first = one.convertToFormat(QImage::Format_RGB32);
        const QImage second = other.convertToFormat(QImage::Format_RGB32);
        if (first.size() != second.size())
            return 255;
        if (first == second)
            return 0;
        int largest = 0;
        const uchar* left = first.constBits();
        const uchar* right = second.constBits();
        for (const uchar* end = left + first.sizeInBytes(); left != end; ++left, ++right)
            largest = std::max(largest, std::abs(*left - *right));
        return largest;
    }

    /// How far the sprite, as it draws itself, is from its image.
    static int errorOf(const Sprite& sprite, qreal ratio)
    {
        QImage whole(sprite.image().size(), QImage::Format_RGB32);
        whole.fill(Qt::gray);
        QImage patched = whole.copy();
        QPainter(&whole).drawImage(0, 0, sprite.image());
        patched.setDevicePixelRatio(ratio);
        QPainter painter(&patched);
        const PixelPainter pixels(painter);
        sprite.draw(pixels, pixels.pixelsOf({QPointF(), patched.deviceIndependentSize()}), pixels.exposed());
        return difference(patched, whole);
    }

private slots:
    void fillingPlainPartsChangesNoPixel()
    {
        for (const ThemeId id : allThemes) {
            for (const auto& [side, ratio] : {std::pair(30, 1.0), {170, 1.25}, {190, 2.0}}) {
                const BoardLayout layout = BoardLayout::fit({2, 2}, QRectF(0, 0, side, side), ratio);
                const TileArt art(layout, Theme::of(id), QFont(), Rules().goal);
                QCOMPARE_LE(errorOf(art.emptyBoard(), ratio), 1);
                for (const int rank : {1, 10, 11, 14, 30})
                    QCOMPARE_LE(errorOf(art.spriteOf(Tile::fromRank(rank)), ratio), 1);
            }
        }
    }

    void paintingOnlyWhatChangedLeavesNoTrace_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<Direction>("direction");
        QTest::newRow("small tiles") << 300 << Direction::Left;
        QTest::newRow("large tiles, across") << 750 << Direction::Left;
        QTest::newRow("large tiles, down") << 751 << Direction::Down;
    }

    void paintingOnlyWhatChangedLeavesNoTrace()
    {
        QFETCH(int, side);
        QFETCH(Direction, direction);
        Settings settings;
        settings.set(&Preferences::theme, ThemeId::Dark);
        BoardView view(settings, nullptr);
        view.resize(side, side);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        Game game(Setup::typed(boardOf("1024 1024/0 4"), {}, Seed{1}));
        view.showBoard(game.board(), game.rules().goal);
        QCOMPARE(TileArt(view.boardLayout(), settings.theme(), {}, {}).isLarge(),
                 side * view.devicePixelRatio() >= 750);
        QCoreApplication::processEvents();
        view.showWinningStep(*game.play(direction));
        view.celebrate({0, 0}, Tile::fromRank(11));
        // Its ticks would move the animations on.
        const QSignalBlocker stopped(FrameClock::startedFor(view));
        for (const int time : {20, 45, 60, 80, 120, 140, 160, 230, 300, 450, 700, 1200, 2000}) {
            view.animation().seek(time);
            view.celebration().seek(time);
            QCoreApplication::sendPostedEvents();
            QCoreApplication::sendPostedEvents();
            const QImage shown = view.screen()->grabWindow(view.winId()).toImage();
            QVERIFY2(difference(shown, view.grab().toImage()) <= 8, qPrintable(QString::number(time)));
        }
    }
};

TWENTY48_TEST(BoardPaintingTest)
#include "board_painting_test.moc"
