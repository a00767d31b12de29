#include "tests/support/suite.h"
#include "ui/play/play_layout.h"

#include <QRandomGenerator>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;

class PlayLayoutTest : public QObject {
    Q_OBJECT

    static std::vector<PlayLayout::Needs> manyWindows()
    {
        QRandomGenerator random(12);
        std::vector<PlayLayout::Needs> windows;
        for (int count = 0; count < 3000; ++count) {
            const int reach = std::array{1, 200, 900, 3500}[count % 4];
            windows.push_back({.page = {320 + random.bounded(reach), 420 + random.bounded(reach)},
                               .board = {random.bounded(2, 9), random.bounded(2, 9)},
                               .em = random.bounded(14, 17),
                               .pixelRatio = std::array{1.0, 1.25, 2.0}[count % 3],
                               .directionButtons = random.bounded(2) == 0,
                               .splits = random.bounded(2) == 0});
        }
        return windows;
    }

    static QByteArray describe(const PlayLayout::Needs& needs)
    {
        return QString("%1x%2, %3x%4, em %5")
            .arg(needs.page.width())
            .arg(needs.page.height())
            .arg(needs.board.rows)
            .arg(needs.board.cols)
            .arg(needs.em)
            .toUtf8();
    }

private slots:
    void thePartsLieApartWithinThePage()
    {
        for (PlayLayout::Needs needs : manyWindows()) {
            for (const bool result : {false, true}) {
                needs.result = result;
                const PlayLayout layout = PlayLayout::of(needs);
                QList<QRect> parts{layout.board.rect.toRect(), layout.header, layout.splits,
                                   layout.directionButtons,    layout.line,   result ? layout.card : layout.bar};
                parts.removeIf([](const QRect& part) { return part.isEmpty(); });
                QVERIFY2(layout.board.tileSide >= 12, describe(needs));
                while (!parts.isEmpty()) {
                    const QRect part = parts.takeLast();
                    QVERIFY2(QRect({}, needs.page).contains(part), describe(needs));
                    for (const QRect& other : std::as_const(parts))
                        QVERIFY2(!part.intersects(other), describe(needs));
                }
            }
        }
    }

    void theCardCoversNoTileOnItsWayIn()
    {
        for (PlayLayout::Needs needs : manyWindows()) {
            const PlayLayout inPlay = PlayLayout::of(needs);
            needs.result = true;
            const PlayLayout ended = PlayLayout::of(needs);
            QCOMPARE(ended.wide, inPlay.wide);
            for (const qreal share : {0.01, 0.3, 0.7, 0.99}) {
                const PlayLayout layout = inPlay.toward(ended, share);
                QVERIFY2(!layout.board.rect.intersects(layout.card), describe(needs));
            }
        }
    }

    void aWideWindowPutsTheControlsBesideALargerBoard()
    {
        QVERIFY(!PlayLayout::of({.page = {548, 720}, .board = {4, 4}}).wide);
        for (const QSize page : {QSize(800, 450), QSize(1280, 720), QSize(3840, 2160)}) {
            const PlayLayout layout = PlayLayout::of({.page = page, .board = {4, 4}});
            QVERIFY(layout.board.rect.height() > 0.9 * page.height());
            QVERIFY(layout.header.left() > layout.board.rect.right() && layout.bar.left() > layout.board.rect.right());
        }
    }
};

TWENTY48_TEST(PlayLayoutTest)
#include "play_layout_test.moc"
