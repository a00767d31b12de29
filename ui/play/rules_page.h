#pragma once

#include "engine/rules.h"
#include "ui/shell/sheet_page.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace twenty48::ui {

/// Every option of the engine.
class RulesPage : public SheetPage {
    Q_OBJECT

public:
    RulesPage(const Rules& rules, bool strict);

signals:
    void chosen(const twenty48::Rules& rules, bool strict);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QComboBox* addChooser(const QString& label, const QStringList& choices, int current);
    Rules chosenRules() const;
    void choose();

    Size m_lastSize;
    QComboBox* m_rows = nullptr;
    QComboBox* m_cols = nullptr;
    QSpinBox* m_fours = nullptr;
    QComboBox* m_spawnCount = nullptr;
    QComboBox* m_scoring = nullptr;
    QComboBox* m_goal = nullptr;
    QCheckBox* m_strict = nullptr;
};

} // namespace twenty48::ui
