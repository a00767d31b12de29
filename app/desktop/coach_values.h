#pragma once

#include "app/desktop/value_source.h"

namespace twenty48::app {

/// The coach's values: first those of a hint, and then those of each longer search.
class CoachValues : public ValueSource {
    Q_DECLARE_TR_FUNCTIONS(CoachValues)

public:
    explicit CoachValues(const coach::Coach& coach) : m_coach(coach) {}

    void figures(const Board& board, const Rules& rules, const std::stop_token& stop, const Show& show) const override;
    coach::MoveValues values(const Board& board, const Rules& rules, coach::Level level,
                             const std::stop_token& stop) const override;
    coach::MoveValues deepestValues(const Board& board, const Rules& rules, const std::stop_token& stop) const override;
    QString gainUnit() const override { return tr("gain, in % of points to come"); }

private:
    static ui::MoveFigures figuresOf(const coach::Advice& advice, bool deepening);

    const coach::Coach& m_coach;
};

} // namespace twenty48::app
