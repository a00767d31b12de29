#include "ui/history/rules_choices.h"

#include "ui/words.h"

#include <map>

namespace twenty48::ui {

Choices<Rules> rulesChoices(std::span<const GameSummary> games, const Rules& always)
{
    std::map<Rules, int> counts{{always, 0}};
    for (const GameSummary& game : games)
        ++counts[game.rules];
    Choices<Rules> choices;
    for (const auto& [rules, count] : counts)
        choices.push_back({Words::rules(rules), rules});
    std::ranges::stable_sort(choices, std::greater(),
                             [&](const Choice<Rules>& choice) { return counts[choice.value]; });
    return choices;
}

} // namespace twenty48::ui
