#pragma once

#include "engine/rules.h"
#include "ui/shell/sheet_page.h"
#include "ui/style/theme.h"

class QCheckBox;
class QSpinBox;

namespace twenty48::ui {

/// Every option of the engine.
class RulesPage : public SheetPage {
    Q_OBJECT

public:
    RulesPage(const Rules& rules, bool strict, const Theme& theme);

signals:
    void chosen(const twenty48::Rules& rules, bool strict);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Rules chosenRules() const;
    void choose();

    Size m_lastSize;
    Chooser<int>* m_rows = nullptr;
    Chooser<int>* m_cols = nullptr;
    QSpinBox* m_fours = nullptr;
    Chooser<int>* m_spawnCount = nullptr;
    Chooser<Scoring>* m_scoring = nullptr;
    Chooser<Tile>* m_goal = nullptr;
    Chooser<std::optional<std::chrono::seconds>>* m_timeLimit = nullptr;
    QCheckBox* m_strict = nullptr;
};

} // namespace twenty48::ui
