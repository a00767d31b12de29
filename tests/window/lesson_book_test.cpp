#include "app/common/locations.h"
#include "app/desktop/lesson_book.h"
#include "app/desktop/translations.h"
#include "engine/coach/coach.h"
#include "engine/coach/core/simple_players.h"
#include "engine/move.h"
#include "tests/support/lesson_rules.h"
#include "tests/support/suite.h"
#include "ui/learn/lesson_page.h"
#include "ui/settings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>

using namespace twenty48;
using namespace twenty48::ui;

/// The lessons as data: the coach confirms every answer, and the board confirms what is said of it.
class LessonBookTest : public QObject {
    Q_OBJECT

    static constexpr Cell corner{3, 0};

    static std::vector<Lesson> shipped() { return app::readLessons(app::shippedLessons()); }

    /// The places of the questions in which `faultOf` finds something, with what it found.
    static QStringList faultsIn(const std::function<QString(const Lesson::Question&, const Lesson::Answer&)>& faultOf)
    {
        QStringList faults;
        for (const Lesson& lesson : shipped()) {
            for (const Lesson::Exercise& exercise : lesson.exercises) {
                for (const Lesson::Question& question : exercise.questions) {
                    for (const Lesson::Answer& answer : question.answers) {
                        if (const QString fault = faultOf(question, answer); !fault.isEmpty())
                            faults << QString("%1, %2, %3: %4")
                                          .arg(lesson.id, toText(question.board).c_str(),
                                               QChar(letterOf(answer.step.direction)), fault);
                    }
                }
            }
        }
        return faults;
    }

    static bool makes(const Board& board, Direction move, Tile tile)
    {
        Transitions transitions;
        slide(board, move, Scoring::Sum, &transitions);
        return std::ranges::any_of(transitions, [&](const Transition& transition) {
            return std::holds_alternative<Merge>(transition) && std::get<Merge>(transition).tile == tile;
        });
    }

    static bool canMake(const Board& board, Tile tile)
    {
        return makes(board, Direction::Left, tile) || makes(board, Direction::Down, tile);
    }

    /// The sentence is true of the marked cells, and the right move avoids the harm.
    static bool harmIsReal(const Lesson::Answer& wrong, const Step& right)
    {
        const Board& board = wrong.step.after;
        const Cell first = wrong.marks.front();
        const Cell last = wrong.marks.back();
        const auto* spawn = std::get_if<Spawn>(&wrong.step.transitions.back());
        const bool lastIsNew = spawn && spawn->at == last;
        const bool isPair = first != last && board[first].mergesWith(board[last]);
        const bool topIsOut = board[first] == board.topTile() && last == corner && !board[corner].isEmpty() &&
                              board[corner] <= Tile::fromRank(3) && right.after[corner] == right.after.topTile();
        const auto isFree = [&](Direction move) { return canMove(board, move); };
        switch (wrong.harm.value()) {
        case Harm::LosesCorner:
            return topIsOut && lastIsNew && right.before[corner] == right.before.topTile();
        case Harm::Strays:
            return topIsOut && right.before[corner] != right.before.topTile();
        case Harm::LiftsRow:
            return wrong.step.direction == Direction::Up && lastIsNew && last.row == 3 && first.col == last.col &&
                   board[first] >= right.before[last] && right.before[last] >= Tile::fromRank(4);
        case Harm::LeavesGap:
            return last.row == 3 && board[last].isEmpty() && !right.after[last].isEmpty();
        case Harm::ForcesUp:
            return lastIsNew && isFree(Direction::Up) && std::ranges::count_if(allDirections, isFree) == 1;
        case Harm::MissesMerge:
            return isPair && makes(right.before, right.direction, board[first].doubled());
        case Harm::OutOfLine:
            return isPair && !canMake(board, board[first].doubled()) && canMake(right.after, board[first].doubled());
        case Harm::Buries:
            return last == Cell{first.row - 1, first.col} && !board[first].isEmpty() &&
                   board[last] > board[first].doubled();
        case Harm::EndsGame:
            break;
        }
        return lastIsNew && isStuck(board);
    }

    static QStringList textsOf(const std::vector<Lesson>& lessons)
    {
        QStringList texts;
        for (const Lesson& lesson : lessons) {
            texts << lesson.title << lesson.summary;
            for (const Lesson::Exercise& exercise : lesson.exercises) {
                texts << exercise.praise;
                for (const Lesson::Question& question : exercise.questions)
                    texts << question.text;
            }
        }
        return texts;
    }

    static QSet<QString> numbersIn(const QString& text)
    {
        static const QRegularExpression number("[0-9]+");
        QSet<QString> numbers;
        for (auto matches = number.globalMatch(text); matches.hasNext();)
            numbers << matches.next().captured();
        return numbers;
    }

private slots:
    void aCellIsSpelledAsInARecord()
    {
        const Lesson lesson = app::readLessons(R"([{"id": "x", "title": "T", "summary": "S", "steps": [
            {"board": "0 0/4 0", "praise": "P", "turns": [{"say": "Q", "marks": "a1 b2",
             "right": [{"move": "right", "new": "2 b1"}, {"move": "up"}]}]}]}])")
                                  .front();
        const Lesson::Question& question = lesson.exercises[0].questions[0];
        QVERIFY((question.marks == std::vector<Cell>{{0, 0}, {1, 1}}));
        QCOMPARE(toText(question.answers[0].step.after), "0 2/0 4");
    }

    void theCoachConfirmsEveryAnswer()
    {
        // The coach prices giving up the corner for nothing at about 1%, since it can mend so much itself.
        constexpr float mostForRight = 0.0025F;
        constexpr float leastForWrong = 0.01F;
        const coach::Coach coach(app::weightsFolder());
        std::map<std::string, coach::Advice> known;
        std::array<int, 2> judged{};
        const QStringList faults = faultsIn([&](const Lesson::Question& question, const Lesson::Answer& answer) {
            const auto [entry, isNew] = known.try_emplace(toText(question.board));
            if (isNew)
                entry->second = coach.advise(question.board, {}, coach::hintLevel({}));
            const float loss = coach::lossesOf(entry->second)[indexOf(answer.step.direction)].value();
            const bool agrees = answer.harm ? loss >= leastForWrong && !entry->second.rough : loss <= mostForRight;
            ++judged[answer.harm ? 1 : 0];
            return agrees ? QString() : QString("loses %1%").arg(100 * loss);
        });
        QCOMPARE(coach.weightsState(), coach::WeightsState::Loaded);
        QCOMPARE(faults.join('\n'), "");
        qInfo("%zu boards, %d right and %d wrong moves", known.size(), judged[0], judged[1]);
        QVERIFY(judged[0] > 50 && judged[1] > 100);
    }

    void everyHarmIsOnTheBoard()
    {
        const QStringList faults = faultsIn([](const Lesson::Question& question, const Lesson::Answer& answer) {
            if (!answer.harm)
                return isStuck(answer.step.after) ? QString("a right move ends the game") : QString();
            return harmIsReal(answer, question.answers.front().step) ? QString() : LessonPage::harmOf(answer);
        });
        QCOMPARE(faults.join('\n'), "");
    }

    void thePupilPassesEveryLesson()
    {
        const coach::LessonPlayer pupil;
        const QStringList faults = faultsIn([&](const Lesson::Question& question, const Lesson::Answer& answer) {
            const coach::Bitboard upright = coach::Bitboard::of(question.board).flipped();
            const coach::Bitboard chosen =
                coach::Grid<4, 4>::slides(upright).boards[indexOf(pupil.move(upright).value())];
            const bool isChosen = chosen.flipped().toBoard({}) == slide(question.board, answer.step.direction).board;
            return answer.harm && isChosen ? QString("the pupil plays it") : QString();
        });
        QCOMPARE(faults.join('\n'), "");
    }

    void thePupilKnowsOnlyWhatTheLessonsTeach()
    {
        std::set<std::string> taught;
        for (const auto& lesson : QJsonDocument::fromJson(app::shippedLessons()).array()) {
            for (const auto& maxim : lesson.toObject().value("maxims").toArray())
                taught.insert(maxim.toString().toStdString());
        }
        std::set<std::string> known;
        for (const coach::LessonRule maxim : coach::allLessonRules)
            known.emplace(twenty48::testing::maximOf(maxim));
        QVERIFY(taught == known);
    }

    void lessonsAreShortAndEachHabitHasOne()
    {
        std::vector<coach::Habit> habits;
        QSet<QString> ids;
        for (const Lesson& lesson : shipped()) {
            QVERIFY(lesson.exercises.size() >= 4 && lesson.exercises.size() <= 6);
            habits.insert(habits.end(), lesson.habits.begin(), lesson.habits.end());
            ids << lesson.id;
        }
        QVERIFY(std::ranges::is_permutation(habits, coach::allHabits));
        QCOMPARE(ids.size(), std::ssize(shipped()));
    }

    void everyTextIsTranslatedAndNamesTheSameTiles()
    {
        const QStringList english = textsOf(shipped());
        for (const Language& language : allLanguages) {
            const app::Translations translations(language.code);
            const QStringList texts = textsOf(shipped());
            for (qsizetype index = 0; index < texts.size(); ++index) {
                QVERIFY2((texts[index] == english[index]) == (language.code == QString("en")),
                         qPrintable(texts[index]));
                QVERIFY2(numbersIn(texts[index]) == numbersIn(english[index]), qPrintable(texts[index]));
            }
        }
    }

    void aFaultInALessonIsNamed_data()
    {
        QTest::addColumn<QByteArray>("sound");
        QTest::addColumn<QByteArray>("broken");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* sound, const char* broken, const char* fault) {
            QTest::newRow(fault) << QByteArray(sound) << QByteArray(broken) << QString(fault);
        };
        row("\"up\"", "\"left\"", "lesson x, step 1: left is not a legal move");
        row("\"up\"", "\"right\"", "lesson x, step 1: right must be listed once, as right or wrong");
        row("2 a2", "2 b2", "lesson x, step 1: the new tile 2 b2 is not a 2 or a 4 on an empty cell");
        row("2 a2", "8 a2", "lesson x, step 1: the new tile 8 a2 is not a 2 or a 4 on an empty cell");
        row("a1", "c1", "lesson x, step 1: there is no cell c1");
        row("a1", "", "lesson x, step 1: strays marks nothing");
        row("strays", "hurts", "lesson x, step 1: there is no harm called hurts");
        row("\"say\"", "\"said\"", "lesson x, step 1: there is no say");
        row("no-corner", "nail-biting", "lesson x: there is no habit called nail-biting");
        row("\"steps\"", "\"stops\"", "lesson x: there are no steps");
    }

    void aFaultInALessonIsNamed()
    {
        QFETCH(const QByteArray, sound);
        QFETCH(const QByteArray, broken);
        QFETCH(const QString, fault);
        QByteArray json = R"([{"id": "x", "title": "T", "summary": "S", "habits": ["no-corner"], "steps": [
            {"board": "0 0/4 0", "praise": "P", "turns": [{"say": "Q", "right": [{"move": "right", "new": "2 a2"}],
             "wrong": [{"move": "up", "harm": "strays", "marks": "a1"}]}]}]}])";
        QCOMPARE(app::readLessons(json).size(), 1U);
        QString reported;
        try {
            app::readLessons(json.replace(sound, broken));
        } catch (const std::runtime_error& error) {
            reported = error.what();
        }
        QCOMPARE(reported, fault);
    }
};

TWENTY48_TEST(LessonBookTest)
#include "lesson_book_test.moc"
