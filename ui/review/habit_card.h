#pragma once

#include "engine/coach/review/habit.h"
#include "ui/widgets/button.h"

class QLabel;

namespace twenty48::ui {

/// One habit: its name, a line on how often, a bar for its cost, and the button to practise it.
class HabitCard : public QWidget {
    Q_OBJECT

public:
    HabitCard(coach::Habit habit, QWidget* parent);

    coach::Habit habit() const { return m_habit; }
    /// `length` is 0 to 1. The card that `leads` has its button in the accent colour.
    void showCost(const QString& detail, double length, const QColor& colour, bool leads);
    /// Gives the card a button that signals `examplesRequested`.
    void offerExamples();
    std::array<Button*, 2> buttons() const { return {m_examples, m_practise}; }

signals:
    void practiceRequested(twenty48::coach::Habit habit);
    void examplesRequested(twenty48::coach::Habit habit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    coach::Habit m_habit;
    QLabel* m_detail;
    Button* m_examples;
    Button* m_practise;
    double m_length = 0;
    QColor m_colour;
};

} // namespace twenty48::ui
