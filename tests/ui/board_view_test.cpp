#include "engine/game.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/ui/scene_check.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class BoardViewTest : public QObject {
    Q_OBJECT

    struct Stage {
        explicit Stage(const Setup& setup) : game(setup)
        {
            view.resize(400, 400);
            view.show();
            view.showBoard(game.board(), game.rules().goal);
        }

        explicit Stage(std::string_view board) : Stage(Setup::typed(boardOf(board), {}, Seed{1})) {}

        TileItem* itemOf(std::uint64_t value) const
        {
            for (QGraphicsItem* item : view.scene()->items()) {
                auto* tile = qobject_cast<TileItem*>(item->toGraphicsObject());
                if (tile && tile->tile().value() == value)
                    return tile;
            }
            return nullptr;
        }

        qreal xOf(int col) const { return view.boardLayout().cellRect({0, col}).center().x(); }

        BoardScene& scene() const { return *static_cast<BoardScene*>(view.scene()); }

        Settings settings;
        BoardView view{settings, nullptr};
        Game game;
    };

private slots:
    void aTileIsOnItsWayInTheFirstFrame()
    {
        Stage stage("0 0 0 64/0 0 0 0");
        stage.view.showStep(*stage.game.play(Direction::Left));
        const qreal first = stage.itemOf(64)->x();
        QVERIFY(first < stage.xOf(3));
        stage.view.animation().seek(30);
        QVERIFY(stage.itemOf(64)->x() < stage.xOf(3) && stage.itemOf(64)->x() > stage.xOf(0));
        stage.view.animation().seek(100);
        QCOMPARE(stage.itemOf(64)->x(), stage.xOf(0));
    }

    void aMergePopsAfterTheSlide()
    {
        Stage stage("0 64 0 64/0 0 0 0");
        stage.view.showStep(*stage.game.play(Direction::Left));
        qreal largest = 0;
        for (int time = 100; time < 190; ++time) {
            stage.view.animation().seek(time);
            largest = std::max(largest, stage.itemOf(128)->scale());
        }
        QVERIFY(largest > 1.14 && largest < 1.16);
        stage.view.animation().seek(200);
        QCOMPARE(sceneText(stage.view), toText(stage.game.board()));
    }

    void aBlockedMoveNudgesAndReturns()
    {
        Stage stage("64 0/0 0");
        stage.view.showBlocked(Direction::Left);
        stage.view.animation().seek(40);
        QVERIFY(stage.itemOf(64)->x() < stage.xOf(0));
        QTRY_COMPARE(sceneText(stage.view), "64 0/0 0");
        QVERIFY(!stage.view.animation().isPlaying());
    }

    void withAnimationOffAMoveIsShownAtOnce()
    {
        Stage stage("0 64 0 64/0 0 0 0");
        stage.settings.setDesktopPreferences({.reducedMotion = true});
        stage.view.showWinningStep(*stage.game.play(Direction::Left));
        stage.view.celebrate({0, 0}, Tile::fromRank(7));
        QCOMPARE(sceneText(stage.view), toText(stage.game.board()));
        QCOMPARE(stage.view.landingTime(), Duration());
    }

    void celebrationsWaitForTheMergeToLand()
    {
        Stage stage("0 64 0 64/0 0 0 0");
        stage.view.showWinningStep(*stage.game.play(Direction::Left));
        stage.view.celebrate({0, 0}, Tile::fromRank(7));
        const auto effectsShowingAt = [&](Duration time) {
            stage.view.animation().seek(static_cast<int>(time.count()));
            stage.view.celebration().seek(static_cast<int>(time.count()));
            return std::ranges::count_if(stage.scene().items(), [](QGraphicsItem* item) {
                const auto* effect = qobject_cast<EffectItem*>(item->toGraphicsObject());
                return effect && effect->progress() > 0;
            });
        };
        QCOMPARE(effectsShowingAt(stage.view.landingTime()), 0);
        QCOMPARE(stage.itemOf(128)->scale(), 1.0);
        QCOMPARE(effectsShowingAt(stage.view.landingTime() + Duration(20)), 2);
    }

    void aFlourishFollowsItsTileThroughLaterSteps()
    {
        Stage stage("0 64 0 64/0 0 0 0");
        stage.view.showStep(*stage.game.play(Direction::Left));
        stage.view.celebrate({0, 0}, Tile::fromRank(7));
        stage.view.showStep(*stage.game.play(Direction::Right));
        stage.view.animation().seek(1000);
        QVERIFY(stage.view.celebration().isPlaying());
        QCOMPARE(stage.scene().flourish()->centre(), stage.itemOf(128)->pos());
        stage.view.showUndo(*stage.game.undo());
        QVERIFY(!stage.scene().flourish());
    }

    void aRunOfResizesDrawsNewArtOnlyAtItsEnd()
    {
        Stage stage("0 64 0 64/0 0 0 0");
        stage.view.showStep(*stage.game.play(Direction::Left));
        const BoardLayout before = stage.view.boardLayout();
        for (int side = 390; side >= 250; side -= 20) {
            stage.view.resize(side, side);
            QCOMPARE(stage.scene().art().layout(), before);
            const QPointF drawnAt = stage.view.viewportTransform().map(before.rect.bottomRight());
            QVERIFY((drawnAt - stage.view.boardLayout().rect.bottomRight()).manhattanLength() <= 2);
        }
        QVERIFY(stage.view.animation().isPlaying());
        QTRY_COMPARE(stage.scene().art().layout(), stage.view.boardLayout());
        QVERIFY(stage.view.viewportTransform().isIdentity());
    }

    void afterAnyInterruptionTheSceneIsTheBoard()
    {
        Random random(Seed{12});
        for (int round = 0; round < 150; ++round) {
            Stage stage(
                Setup::dealt({.size = randomSize(random), .spawnCount = 1 + random.below(4)}, Seed{random.next()}));
            for (int event = random.below(40); event > 0; --event) {
                const Direction direction = allDirections[random.below(4)];
                const int kind = random.below(10);
                if (kind == 0) {
                    stage.view.resize(150 + random.below(600), 150 + random.below(600));
                } else if (kind == 1) {
                    stage.settings.set(&Preferences::theme, allThemes[random.below(4)]);
                } else if (kind == 2 && stage.game.canUndo()) {
                    stage.view.showUndo(*stage.game.undo());
                } else if (const std::optional<Step> step = stage.game.play(direction)) {
                    kind == 3 ? stage.view.showWinningStep(*step) : stage.view.showStep(*step);
                    if (kind == 4)
                        stage.view.celebrate({0, 0}, Tile::fromRank(1 + random.below(17)));
                } else {
                    stage.view.showBlocked(direction);
                }
                if (kind > 1) // Or it might seek backwards, which Qt warns of.
                    stage.view.animation().seek(17 + random.below(200));
            }
            finishAnimation(stage.view);
            QCOMPARE(sceneText(stage.view), toText(stage.game.board()));
        }
    }
};

TWENTY48_TEST(BoardViewTest)
#include "board_view_test.moc"
