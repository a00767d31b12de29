#include "ui/history/rules_chooser.h"

#include "ui/words.h"

#include <map>

namespace twenty48::ui {

std::vector<Rules> listRuleSets(QComboBox& chooser, int keep, std::span<const GameSummary> games, const Rules& always)
{
    std::map<Rules, int> counts{{always, 0}};
    for (const GameSummary& game : games)
        ++counts[game.rules];
    std::vector<Rules> ruleSets;
    ruleSets.reserve(counts.size());
    for (const auto& [rules, count] : counts)
        ruleSets.push_back(rules);
    std::ranges::stable_sort(ruleSets, std::greater(), [&](const Rules& rules) { return counts[rules]; });

    const QSignalBlocker quiet(chooser);
    const QString chosen = chooser.currentText();
    while (chooser.count() > keep)
        chooser.removeItem(keep);
    for (const Rules& rules : ruleSets)
        chooser.addItem(Words::rules(rules));
    chooser.setCurrentIndex(std::max(0, chooser.findText(chosen)));
    return ruleSets;
}

} // namespace twenty48::ui
