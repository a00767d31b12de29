#include "app/play/endgame_notes.h"

#include <algorithm>

namespace twenty48::app {
namespace {

constexpr const char* endgameRecordKind = "endgame-record";
constexpr const char* endgameChoiceKind = "endgame-choice";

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
    const auto found = std::ranges::find(coach::readyFormations, name, &coach::ReadyFormation::name);
    return found == coach::readyFormations.end() ? coach::readyFormations.front() : *found;
}

void EndgameNotes::setLastChosen(const coach::ReadyFormation& ready)
{
    m_notes.put(endgameChoiceKind, {}, {{"name", QString::fromStdString(ready.name())}});
}

} // namespace twenty48::app
