#pragma once

#include "engine/coach/teaching/progress.h"
#include "ui/review/habit_card.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

class QVBoxLayout;

namespace twenty48::ui {

/// The player's level, and how each habit is going, with the one to practise next first.
class ProgressView : public QWidget {
    Q_OBJECT

public:
    explicit ProgressView(QWidget* parent);

    void showProgress(const std::optional<coach::Progress>& progress, const Theme& theme);
    QString spokenText() const;

signals:
    void practiceRequested(twenty48::coach::Habit habit);

private:
    StatBox* m_level;
    StatBox* m_accuracy;
    QLabel* m_basis;
    QVBoxLayout* m_cardColumn;
    /// By `indexOf`.
    std::vector<HabitCard*> m_cards;
};

} // namespace twenty48::ui
