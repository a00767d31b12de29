#include "app/desktop/coach_values.h"

#include "ui/words.h"

#include <cmath>

namespace twenty48::app {
namespace {

bool canDeepen(const coach::Advice& first)
{
    return !first.exact && !first.provisional;
}

} // namespace

void CoachValues::figures(const Board& board, const Rules& rules, const std::stop_token& stop, const Show& show) const
{
    const coach::Advice first = m_coach.adviseAtOnce(board, rules, coach::hintLevel(rules), stop);
    show(figuresOf(first, !first.exact));
    for (int pass = 1; canDeepen(first) && pass <= coach::Coach::deeperPasses && !stop.stop_requested(); ++pass)
        show(figuresOf(m_coach.adviseDeeper(board, rules, pass, stop), pass < coach::Coach::deeperPasses));
}

coach::MoveValues CoachValues::values(const Board& board, const Rules& rules, coach::Level level,
                                      const std::stop_token& stop) const
{
    return m_coach.adviseAtOnce(board, rules, level, stop).values;
}

coach::MoveValues CoachValues::deepestValues(const Board& board, const Rules& rules, const std::stop_token& stop) const
{
    const coach::Advice first = m_coach.adviseAtOnce(board, rules, coach::hintLevel(rules), stop);
    return canDeepen(first) ? m_coach.adviseDeeper(board, rules, coach::Coach::deeperPasses, stop).values
                            : first.values;
}

ui::MoveFigures CoachValues::figuresOf(const coach::Advice& advice, bool deepening)
{
    ui::MoveFigures figures{.unit = advice.inPoints ? tr("Points still to come") : tr("Cost, in % of points to come"),
                            .certainty = ui::certaintyOf(advice.exact, advice.rough),
                            .best = advice.move,
                            .deepening = deepening,
                            .provisional = advice.provisional};
    const coach::MoveLosses losses = coach::lossesOf(advice);
    for (const Direction direction : allDirections) {
        const std::optional<float> loss = losses[indexOf(direction)];
        if (!loss)
            continue;
        const double value = *advice.values[indexOf(direction)];
        const QString points = !advice.inPoints ? QString()
                               : value < 100    ? ui::Words::decimal(value)
                                                : ui::Words::number(static_cast<std::uint64_t>(std::round(value)));
        const QString cost = direction != advice.move ? ui::Words::loss(*loss)
                             : advice.inPoints        ? QString()
                                                      : tr("best");
        figures.moves[indexOf(direction)] = {1 - *loss, ui::Words::joined({cost, points})};
    }
    return figures;
}

} // namespace twenty48::app
