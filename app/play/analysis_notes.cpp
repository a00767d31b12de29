#include "app/play/analysis_notes.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace twenty48::app {
namespace {

constexpr const char* endgameRecordKind = "endgame-record";
constexpr const char* endgameChoiceKind = "endgame-choice";

/// Each turn is its letter, and then the value, row and column of each new tile: "L203 U431".
QString turnsAsText(std::span<const Turn> turns)
{
    std::string text;
    for (const Turn& turn : turns) {
        if (!text.empty())
            text += ' ';
        text += letterOf(turn.direction);
        for (int index = 0; index < turn.spawns.count(); ++index) {
            const auto [cell, tile] = turn.spawns[index];
            text += std::to_string(tile.value()) + std::to_string(cell.row) + std::to_string(cell.col);
        }
    }
    return QString::fromStdString(text);
}

/// None at all if any is damaged, or there are too many.
std::vector<Turn> turnsFromText(const QString& text)
{
    static const QRegularExpression wellFormed(QRegularExpression::anchoredPattern("[LRUD]([24][0-7][0-7]){1,4}"));
    std::vector<Turn> turns;
    for (const QStringView word : qTokenize(text, u' ')) {
        if (turns.size() == Variations::maxTurns || !wellFormed.match(word.toString()).hasMatch())
            return {};
        Turn& turn = turns.emplace_back();
        turn.direction = directionOfLetter(word[0].toLatin1()).value();
        for (qsizetype at = 1; at < word.size(); at += 3) {
            turn.spawns.add(
                {{word[at + 1].digitValue(), word[at + 2].digitValue()}, word[at] == u'4' ? tileFour : tileTwo});
        }
    }
    return turns;
}

} // namespace

coach::EndgameRecord EndgameNotes::record(const coach::Formation& formation) const
{
    const QJsonObject note = m_notes.find(endgameRecordKind)[{.name = QString::fromStdString(formation.key())}];
    const int tests = std::clamp(note["tests"].toInt(), 0, 1'000'000'000);
    return {tests, std::clamp(note["won"].toInt(), 0, tests), std::clamp<double>(note["fitSum"].toDouble(), 0, tests),
            note["bestFit"].isDouble() ? std::optional(std::clamp(note["bestFit"].toDouble(), 0.0, 1.0))
                                       : std::nullopt};
}

void EndgameNotes::setRecord(const coach::Formation& formation, const coach::EndgameRecord& record)
{
    QJsonObject note{{"tests", record.tests}, {"won", record.won}, {"fitSum", record.fitSum}};
    if (record.bestFit)
        note["bestFit"] = *record.bestFit;
    m_notes.put(endgameRecordKind, {.name = QString::fromStdString(formation.key())}, note);
}

coach::ReadyFormation EndgameNotes::lastChosen() const
{
    const std::string name = m_notes.find(endgameChoiceKind)[{}].value("name").toString().toStdString();
    return coach::readyFormationNamed(name).value_or(coach::readyFormations().front());
}

void EndgameNotes::setLastChosen(const coach::ReadyFormation& ready)
{
    m_notes.put(endgameChoiceKind, {}, {{"name", QString::fromStdString(ready.name())}});
}

Variations loadVariations(const NoteStore& notes, const GameSnapshot& stored)
{
    Variations variations({stored, &stored->game});
    const QJsonArray lines = notes.find(variationNotes, stored->id)[{stored->id}].value("lines").toArray();
    // A branch of a line that was left out must not be taken for a branch of the line before that.
    qint64 deepestAllowed = 1;
    for (qsizetype index = 0; index < std::min<qsizetype>(lines.size(), Variations::maxLines); ++index) {
        const QJsonObject line = lines[index].toObject();
        const qint64 depth = line["depth"].toInteger();
        const qint64 from = line["from"].toInteger(-1);
        if (depth < 1 || depth > deepestAllowed)
            continue;
        const bool fits =
            from >= 0 && variations.restore({static_cast<std::size_t>(depth), static_cast<std::size_t>(from),
                                             turnsFromText(line["turns"].toString())},
                                            line["start"].toString().toStdString());
        deepestAllowed = fits ? depth + 1 : depth;
    }
    return variations;
}

void saveVariations(NoteStore& notes, GameId game, const Variations& variations)
{
    QJsonArray lines;
    for (std::size_t line = 1; line < variations.lineCount(); ++line) {
        const Spot start = variations.startOf(line);
        lines << QJsonObject{{"depth", static_cast<qint64>(variations.depthOf(line))},
                             {"from", static_cast<qint64>(start.moves)},
                             {"start", QString::fromStdString(toText(variations.positionAt(start).board))},
                             {"turns", turnsAsText(variations.turnsOf(line))}};
    }
    notes.put(variationNotes, {game}, lines.isEmpty() ? QJsonObject() : QJsonObject{{"lines", lines}});
}

} // namespace twenty48::app
