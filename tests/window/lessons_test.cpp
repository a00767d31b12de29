#include "app/desktop/lesson_book.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/analysis/analysis_page.h"
#include "ui/learn/learn_page.h"
#include "ui/learn/lesson_page.h"
#include "ui/review/replay_page.h"
#include "ui/settings.h"

#include <QAction>
#include <QJsonArray>
#include <QScrollArea>
#include <QSignalSpy>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class LessonsTest : public QObject {
    Q_OBJECT

    static std::vector<Lesson> shipped() { return app::readLessons(app::shippedLessons()); }

    static void move(Player& player, Direction direction)
    {
        constexpr std::array arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
        player.press(arrows[indexOf(direction)]);
    }

    static void solve(Player& player, const Lesson::Exercise& exercise)
    {
        for (const Lesson::Question& question : exercise.questions)
            move(player, question.answers.front().step.direction);
    }

    static LessonPage& open(Player& player, const QString& title)
    {
        player.give(Command::Learn);
        player.click(title);
        return *player.page<LessonPage>();
    }

    static QString stateOf(Player& player, const QString& title)
    {
        return player.button(title)->accessibleDescription();
    }

    static void tryWrongMoves(Player& player, LessonPage& page, const Lesson::Question& question)
    {
        for (const Lesson::Answer& answer : question.answers) {
            if (!answer.harm)
                continue;
            move(player, answer.step.direction);
            QCOMPARE(page.text(), "Not quite. " + LessonPage::harmOf(answer));
            QVERIFY(page.view().board() == answer.step.after);
            QVERIFY(page.view().marks() == BoardMarks{.ringed = answer.marks});
            player.press(Qt::Key_Return);
            QVERIFY(page.view().board() == question.board && page.view().marks().ringed == question.marks);
            QCOMPARE(page.text(), question.text);
        }
    }

private slots:
    void theWholeCourseIsPlayedByKeyboardAndEndsInANewGame()
    {
        Player player({"--size", "5", "--seed", "1"});
        player.program().settings().set(&Preferences::animation, AnimationSpeed::Off);
        player.play(2);
        const Board inPlay = player.game().board();
        player.press(Qt::CTRL | Qt::Key_L);
        player.press(Qt::Key_Return);
        for (const Lesson& lesson : shipped()) {
            auto* page = player.page<LessonPage>();
            QVERIFY(page);
            QCOMPARE(page->accessibleName(), lesson.title);
            for (const Lesson::Exercise& exercise : lesson.exercises) {
                for (const Lesson::Question& question : exercise.questions) {
                    QVERIFY(page->view().board() == question.board);
                    tryWrongMoves(player, *page, question);
                    move(player, question.answers.front().step.direction);
                }
                QCOMPARE(page->text(),
                         (&exercise == &lesson.exercises.back() ? "Lesson finished. " : "Correct. ") + exercise.praise);
                QVERIFY(page->view().marks().ringed == exercise.questions.back().answers.front().marks);
                player.press(Qt::Key_Return);
            }
        }
        QVERIFY(player.page<PlayPage>());
        QVERIFY(player.game().rules() == Rules() && player.game().moveCount() == 0);
        player.give(Command::PreviousGame);
        QVERIFY(player.game().board() == inPlay && !player.game().facts().assisted());

        player.launch();
        player.give(Command::Learn);
        for (const Lesson& lesson : shipped())
            QVERIFY(stateOf(player, lesson.title).startsWith("Done"));
        QVERIFY(!player.button("Start lesson 1"));
    }

    void aWrongMoveStaysExplainedAndTheNextKeyAnswers()
    {
        Player player;
        LessonPage& page = open(player, "Fill the anchor row");
        const Board asked = page.view().board();
        move(player, Direction::Right);
        QTRY_VERIFY(!page.view().marks().ringed.empty() && !page.view().animation().isPlaying());
        // Nothing is left that could change the page by itself.
        QVERIFY(!page.demo().isPlaying() && page.view().board() != asked);
        QVERIFY(page.text().contains("128 is out of the corner"));

        move(player, Direction::Down);
        QVERIFY(page.text().startsWith("Correct."));
        const Board solved = page.view().board();
        move(player, Direction::Up);
        QVERIFY(page.text().startsWith("Correct.") && page.view().board() == solved);
    }

    void undoGoesBackAMoveByItsButtonOrThePlayersKey()
    {
        Player player;
        KeyBindings keys;
        keys.bind(Command::Undo, Qt::Key_U);
        player.program().settings().set(&Preferences::keys, keys);
        const Lesson::Exercise exercise = shipped().at(5).exercises[0];
        QCOMPARE(exercise.questions.size(), 2U);
        LessonPage& page = open(player, "Build a chain");
        solve(player, exercise);
        player.click("Undo");
        QCOMPARE(page.text(), exercise.questions.back().text);
        player.press(Qt::Key_U);
        QVERIFY(page.view().board() == exercise.questions[0].board && !player.button("Undo")->isEnabled());
        solve(player, exercise);
        QCOMPARE(page.text(), "Correct. " + exercise.praise);
    }

    void theAnalysisBoardOpensOnTheLessonsBoard()
    {
        Player player;
        const Board asked = open(player, "Keep a corner").view().board();
        player.give(Command::Analysis);
        QVERIFY(player.page<AnalysisPage>()->board() == asked);
    }

    void aBlockedMoveAndEnterAreNoAnswers()
    {
        Player player;
        LessonPage& page = open(player, "Keep a corner");
        const QString asked = page.text();
        move(player, Direction::Right);
        player.press(Qt::Key_Return);
        QCOMPARE(page.text(), asked);
    }

    void aSwipeAnswers()
    {
        Player player;
        LessonPage& page = open(player, "Keep a corner");
        QWindow* window = player.window().windowHandle();
        const QPoint from = page.view().mapTo(&player.window(), page.view().rect().center());
        QTest::mousePress(window, Qt::LeftButton, {}, from);
        QTest::mouseMove(window, from - QPoint(120, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, from - QPoint(120, 0));
        QVERIFY(page.text().startsWith("Correct."));
    }

    void showMePlaysTheMoveAndLeavesItToThePlayer()
    {
        Player player;
        LessonPage& page = open(player, "Keep a corner");
        const Board asked = page.view().board();
        const QSignalSpy spoken(&page, &Page::spoke);
        move(player, Direction::Up);
        player.click("Show me");
        QCOMPARE(spoken.last().first().toString(), "Play Left.");
        QCOMPARE((page.view().board()[{3, 0}].value()), 256U);
        while (page.demo().isPlaying())
            page.demo().advance();
        QVERIFY(page.view().board() == asked && page.view().marks().best == Direction::Left);
        move(player, Direction::Left);
        QVERIFY(page.text().startsWith("Correct.") && !page.view().marks().best);
    }

    void aScreenReaderHearsTheGoalTheBoardAndTheMarks()
    {
        Player player;
        const LessonPage& page = open(player, "Keep a corner");
        const QSignalSpy spoken(&page, &Page::spoke);
        player.click("Skip");
        QCOMPARE(spoken.first().first().toString(), "Step 2 of 5.");
        const QString dealt = spoken.last().first().toString();
        QVERIFY2(dealt.startsWith(page.text()) && dealt.contains("Row 4: 256, 64, 16, empty.") &&
                     dealt.endsWith("Marked: 256 at row 4, column 1."),
                 qPrintable(dealt));
        move(player, Direction::Right);
        QCOMPARE(spoken.last().first().toString(),
                 page.text() + " Marked: 256 at row 4, column 2. 2 at row 4, column 1.");
    }

    void progressIsKeptAndASkippedStepComesBack()
    {
        const Lesson first = shipped().front();
        Player player;
        player.give(Command::Learn);
        QVERIFY(stateOf(player, first.title).startsWith("Up next"));
        player.click("Start lesson 1");
        solve(player, first.exercises[0]);
        player.launch();
        player.give(Command::Learn);
        QVERIFY(stateOf(player, first.title).contains("1 of 5"));
        player.click("Continue lesson 1");
        QCOMPARE(player.page<LessonPage>()->text(), first.exercises[1].questions[0].text);

        player.click("Skip");
        solve(player, first.exercises[2]);
        for (const char* label : {"Next", "Skip", "Skip"})
            player.click(label);
        QVERIFY(player.page<LearnPage>() && player.button("Continue lesson 1"));
        QVERIFY(stateOf(player, first.title).contains("2 of 5"));
        player.click(first.title);
        QCOMPARE(player.page<LessonPage>()->text(), first.exercises[1].questions[0].text);
    }

    void aLessonIsFinishedOnlyOnceEveryStepIsSolved()
    {
        const Lesson first = shipped().front();
        Player player;
        open(player, first.title);
        player.click("Skip");
        for (std::size_t step = 1; step < first.exercises.size(); ++step) {
            solve(player, first.exercises[step]);
            player.press(Qt::Key_Return);
        }
        player.press(Qt::Key_Escape);
        player.click("Continue lesson 1");
        solve(player, first.exercises[0]);
        player.press(Qt::Key_Escape);
        QVERIFY(player.button("Start lesson 2"));
    }

    void aLessonThatWasStoredAsFinishedStaysSo()
    {
        const Lesson first = shipped().front();
        Player player;
        player.program().library().notes.put("lesson", {.name = first.id},
                                             {{"solved", QJsonArray{1}}, {"finished", true}});
        open(player, first.title);
        solve(player, first.exercises[0]);
        player.press(Qt::Key_Escape);
        QVERIFY(stateOf(player, first.title).startsWith("2 of 5") && player.button("Start lesson 2"));
    }

    void progressFromAnotherVersionDoesNoHarm()
    {
        Player player;
        player.program().library().notes.put("lesson", {.name = "corner"},
                                             {{"solved", QJsonArray{0, -1, 99, "x"}}, {"finished", "?"}});
        player.program().library().notes.put("lesson", {.name = "gone"}, {{"solved", 3}});
        player.give(Command::Learn);
        QVERIFY(stateOf(player, "Keep a corner").startsWith("1 of 5"));
    }

    void theListIsWalkedByArrowsAndLeadsToThePuzzles()
    {
        Player player;
        player.give(Command::Learn);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        QCOMPARE(player.window().pages().current().accessibleName(), "Keep a corner");
        player.press(Qt::Key_Escape);
        const QSignalSpy asked(player.window().commands()[Command::Drill], &QAction::triggered);
        player.click("Puzzles");
        QCOMPARE(asked.count(), 1);
    }

    void aHabitOpensItsLesson()
    {
        Player player;
        player.play(1);
        player.give(Command::Review);
        GoalCard& report = player.page<ReplayPage>()->panel().goalCard();
        emit report.lessonRequested(coach::Habit::TrapsTile);
        QCOMPARE(player.page<LessonPage>()->accessibleName(), "Keep small tiles free");
        emit report.lessonRequested(coach::Habit::NoCorner);
        QCOMPARE(player.page<LessonPage>()->accessibleName(), "Keep a corner");
        player.press(Qt::Key_Escape);
        QVERIFY(player.page<ReplayPage>());
    }

    void aNewcomerGetsOneOfferThatCoversNoTile()
    {
        Player player({"--seed", "1"}, Player::Past::Newcomer);
        QTRY_COMPARE(player.says("message"), "New to 2048?");
        const BoardView& view = player.playPage().view();
        for (const QSize size : {player.window().size(), QSize(320, 420), QSize(548, 720), QSize(900, 500)}) {
            player.window().resize(size);
            Player::settle();
            const BoardLayout& layout = view.boardLayout();
            const QRectF tiles = QRectF(layout.rect).adjusted(layout.gap, layout.gap, -layout.gap, -layout.gap);
            QVERIFY(!tiles.translated(view.mapTo(&player.window(), QPoint()))
                         .intersects(player.window().findChild<QWidget*>("message")->geometry()));
        }
        player.click("Take a lesson");
        QVERIFY(player.page<LearnPage>());

        player.launch();
        QTest::qWait(300);
        QCOMPARE(player.says("message"), "");
    }

    void theOfferIsNoGateAndIsNotForThoseWhoHavePlayed()
    {
        Player player({"--seed", "1"}, Player::Past::Newcomer);
        QTRY_COMPARE(player.says("message"), "New to 2048?");
        player.play(1);
        QCOMPARE(player.game().moveCount(), 1U);

        // As after an update from a version without lessons.
        player.program().library().notes.put(app::LearnController::offerNotes, {}, {});
        player.launch();
        QTRY_VERIFY(!player.program().library().notes.find(app::LearnController::offerNotes).empty());
        QCOMPARE(player.says("message"), "");
    }

    void everyStepFitsTheSmallestWindowInEveryLanguage()
    {
        for (const Language& language : allLanguages) {
            const app::Translations translations(language.code);
            const Settings settings;
            QAction puzzles;
            LearnPage list(shipped(), &puzzles, &puzzles, settings);
            list.setFixedSize(320, 420);
            list.showProgress(std::vector<LessonProgress>(shipped().size()));
            list.show();
            const auto* scroller = list.findChild<QScrollArea*>();
            QVERIFY2(scroller->widget()->minimumSizeHint().width() <= scroller->viewport()->width(), language.code);

            for (const Lesson& lesson : shipped()) {
                LessonPage page(lesson, {}, 0, 1, settings);
                page.setFixedSize(320, 420);
                page.show();
                emit page.entered();
                const auto* text = page.findChild<QLabel*>("note");
                const auto fits = [&] {
                    page.layout()->activate();
                    return text->heightForWidth(text->width()) <= text->height() && page.view().height() >= 190;
                };
                for (const Lesson::Exercise& exercise : lesson.exercises) {
                    for (const Lesson::Question& question : exercise.questions) {
                        QVERIFY2(fits(), qPrintable(page.text()));
                        for (const Lesson::Answer& answer : question.answers) {
                            if (answer.harm)
                                emit page.view().moveRequested(answer.step.direction);
                            QVERIFY2(fits(), qPrintable(page.text()));
                        }
                        emit page.view().moveRequested(question.answers.front().step.direction);
                    }
                    QVERIFY2(fits(), qPrintable(page.text()));
                    QTest::keyClick(&page, Qt::Key_Return);
                }
            }
        }
    }
};

TWENTY48_TEST(LessonsTest)
#include "lessons_test.moc"
