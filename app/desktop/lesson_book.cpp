#include "app/desktop/lesson_book.h"

#include "engine/formats/formats.h"
#include "engine/move.h"
#include "ui/board/board_demo.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

#include <algorithm>
#include <stdexcept>

namespace twenty48::app {
namespace {

using ui::Lesson;

void demand(bool holds, const QString& fault)
{
    if (!holds)
        throw std::runtime_error(fault.toStdString());
}

/// resources/translations/update collects these texts by their keys.
QString lessonText(const QJsonObject& object, const QString& key)
{
    const QString english = object[key].toString();
    demand(!english.isEmpty(), "there is no " + key);
    return QCoreApplication::translate("Lessons", english.toUtf8().constData());
}

/// As in a record: "a1" is the top left.
Cell cellNamed(const QString& name, Size size)
{
    const Cell cell = name.size() == 2 ? Cell{name[1].unicode() - '1', name[0].unicode() - 'a'} : Cell{-1, -1};
    demand(size.contains(cell), "there is no cell " + name);
    return cell;
}

std::vector<Cell> marksIn(const QJsonObject& object, Size size)
{
    std::vector<Cell> cells;
    for (const QString& name : object["marks"].toString().split(' ', Qt::SkipEmptyParts))
        cells.push_back(cellNamed(name, size));
    return cells;
}

Step playedStep(const QJsonObject& answer, const Board& board)
{
    const QString name = answer["move"].toString();
    const std::optional<Direction> move = directionNamed(name.toStdString());
    demand(move && canMove(board, *move), name + " is not a legal move");
    Step step = ui::slideAlone(board, move.value_or(Direction::Left));
    if (const QString text = answer["new"].toString(); !text.isEmpty()) {
        const Spawn spawn{cellNamed(text.mid(2), board.size()), text.startsWith("4 ") ? tileFour : tileTwo};
        demand((text.startsWith("2 ") || text.startsWith("4 ")) && step.after[spawn.at].isEmpty(),
               "the new tile " + text + " is not a 2 or a 4 on an empty cell");
        step.after[spawn.at] = spawn.tile;
        step.transitions.emplace_back(spawn);
    }
    return step;
}

Lesson::Answer wrongAnswer(const QJsonObject& object, const Board& board)
{
    static const QMap<QString, ui::Harm> harms{
        {"loses-corner", ui::Harm::LosesCorner}, {"strays", ui::Harm::Strays},
        {"lifts-row", ui::Harm::LiftsRow},       {"leaves-gap", ui::Harm::LeavesGap},
        {"forces-up", ui::Harm::ForcesUp},       {"misses-merge", ui::Harm::MissesMerge},
        {"out-of-line", ui::Harm::OutOfLine},    {"buries", ui::Harm::Buries},
        {"ends-game", ui::Harm::EndsGame},
    };
    const QString harm = object["harm"].toString();
    demand(harms.contains(harm), "there is no harm called " + harm);
    Lesson::Answer answer{playedStep(object, board), harms[harm], marksIn(object, board.size())};
    demand(!answer.marks.empty(), harm + " marks nothing");
    return answer;
}

std::vector<Lesson::Answer> answersIn(const QJsonObject& turn, const Board& board)
{
    std::vector<Lesson::Answer> answers;
    for (const auto& right : turn["right"].toArray())
        answers.push_back({playedStep(right.toObject(), board), {}, marksIn(right.toObject(), board.size())});
    demand(!answers.empty(), "no move is right");
    for (const auto& wrong : turn["wrong"].toArray())
        answers.push_back(wrongAnswer(wrong.toObject(), board));
    for (const Direction move : allDirections) {
        const auto listed = std::ranges::count(answers, move, [](const auto& answer) { return answer.step.direction; });
        demand(listed == (canMove(board, move) ? 1 : 0),
               QString::fromStdString(std::string(nameOf(move))) + " must be listed once, as right or wrong");
    }
    return answers;
}

Lesson::Exercise exerciseIn(const QJsonObject& step)
{
    Lesson::Exercise exercise{{}, lessonText(step, "praise")};
    Board board = formats::readPosition(step["board"].toString().toStdString()).position.board;
    const QJsonArray turns = step["turns"].toArray();
    demand(!turns.isEmpty(), "there are no turns");
    for (qsizetype index = 0; index < turns.size(); ++index) {
        const QJsonObject turn = turns[index].toObject();
        demand(index + 1 == turns.size() || turn["right"].toArray().size() == 1,
               "only the last turn may have several right moves");
        const QString text =
            index == 0 || turn.contains("say") ? lessonText(turn, "say") : exercise.questions.back().text;
        exercise.questions.push_back({board, text, marksIn(turn, board.size()), answersIn(turn, board)});
        board = exercise.questions.back().answers.front().step.after;
    }
    return exercise;
}

Lesson lessonIn(const QJsonObject& object)
{
    Lesson lesson{object["id"].toString(), {}, {}, {}, {}};
    QString place = "lesson " + lesson.id;
    try {
        lesson.title = lessonText(object, "title");
        lesson.summary = lessonText(object, "summary");
        for (const auto& name : object["habits"].toArray()) {
            const std::optional<coach::Habit> habit = findNamed(coach::allHabits, name.toString().toStdString());
            demand(habit.has_value(), "there is no habit called " + name.toString());
            lesson.habits.push_back(habit.value_or(coach::Habit::NoCorner));
        }
        for (const auto& step : object["steps"].toArray()) {
            place = QStringLiteral("lesson %1, step %2").arg(lesson.id).arg(lesson.exercises.size() + 1);
            lesson.exercises.push_back(exerciseIn(step.toObject()));
        }
        demand(!lesson.exercises.empty(), "there are no steps");
    } catch (const std::runtime_error& fault) {
        throw std::runtime_error(place.toStdString() + ": " + fault.what());
    }
    return lesson;
}

} // namespace

QByteArray shippedLessons()
{
    QFile file(":/lessons/lessons.json");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<Lesson> readLessons(const QByteArray& json)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    demand(!document.isNull(), QStringLiteral("lessons, byte %1: %2").arg(error.offset).arg(error.errorString()));
    std::vector<Lesson> lessons;
    for (const auto& lesson : document.array())
        lessons.push_back(lessonIn(lesson.toObject()));
    demand(!lessons.empty(), "there are no lessons");
    return lessons;
}

} // namespace twenty48::app
