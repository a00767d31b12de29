#include "app/cli/commands.h"

#include "app/cli/input.h"
#include "app/cli/json.h"
#include "engine/formats/values.h"

#include <algorithm>
#include <array>

namespace twenty48::cli {
namespace {

using formats::ForeignScore;

// In the order of the enumerations.
constexpr std::array formatNames{"record",       "game-code",      "typed-board", "hex-board",       "gnome-game",
                                 "gnome-scores", "2048-qt-scores", "web-game",    "2048verse-replay"};
constexpr std::array noteKindNames{"exponents", "cell-order", "size", "score", "space-as-move", "walls", "only-twos"};

QJsonArray notesJson(const std::vector<formats::Note>& notes)
{
    QJsonArray list;
    for (const formats::Note& note : notes) {
        const QJsonValue line = note.line == 0 ? QJsonValue() : static_cast<qint64>(note.line);
        list.append(QJsonObject{
            {"kind", noteKindNames.at(qToUnderlying(note.kind))}, {"line", line}, {"text", toQString(note.text())}});
    }
    return list;
}

ForeignScore bestOf(const std::vector<ForeignScore>& scores)
{
    return std::ranges::max(scores, {}, &ForeignScore::score);
}

QJsonObject scoresJson(const std::vector<ForeignScore>& scores)
{
    QJsonArray list;
    for (const ForeignScore& entry : scores) {
        const QJsonValue time = entry.reachedAt ? toQString(formats::momentText(*entry.reachedAt)) : QJsonValue();
        list.append(QJsonObject{{"score", toJson(entry.score)}, {"time", time}});
    }
    const ForeignScore best = bestOf(scores);
    return {{"best", toJson(best.score)}, {"rules", toJson(best.rules)}, {"scores", list}};
}

QString describeScores(const std::vector<ForeignScore>& scores)
{
    QStringList points;
    for (const ForeignScore& entry : scores)
        points.append(QString::number(entry.score.points()));
    const ForeignScore best = bestOf(scores);
    return QString("Best    %1\nScores  %2\nRules   %3")
        .arg(QString::number(best.score.points()), points.join(", "), describe(best.rules));
}

ExitStatus runShow(const QCommandLineParser& parser)
{
    const formats::Contents contents = readContents(parser.positionalArguments().constFirst());
    QJsonObject json = contents.record ? toJson(contents.record->game) : scoresJson(contents.scores);
    json["format"] = formatNames.at(qToUnderlying(contents.format));
    if (!contents.notes.empty())
        json["notes"] = notesJson(contents.notes);
    return printAnswer(parser, json,
                       contents.record ? describe(contents.record->game) : describeScores(contents.scores));
}

} // namespace

const Command showCommand{
    .name = "show",
    .summary = "Read and check a record or any file that can be imported.",
    .operand = "FILE",
    .run = runShow,
};

} // namespace twenty48::cli
