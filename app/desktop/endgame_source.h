#pragma once

#include "app/desktop/value_source.h"
#include "ui/analysis/endgame_words.h"

namespace twenty48::app {

/// Values each move by its chance of success in one endgame.
class EndgameSource final : public ValueSource {
public:
    /// `table` is null until it has been solved.
    EndgameSource(coach::Formation formation, std::shared_ptr<const coach::SolvedEndgame> table)
        : m_formation(std::move(formation)), m_table(std::move(table))
    {
    }

    void figures(const Board& board, const Rules& /*rules*/, const std::stop_token& /*stop*/,
                 const Show& show) const override
    {
        show(ui::EndgameWords::figures(m_formation, m_table.get(), board));
    }

    coach::MoveValues values(const Board& board, const Rules& /*rules*/, coach::Level /*level*/,
                             const std::stop_token& /*stop*/) const override
    {
        if (!m_table || !m_formation.isOpenOn(board))
            return {};
        return m_table->chancesFrom(m_formation, board).value_or(coach::MoveValues());
    }

    QString gainUnit() const override { return ui::EndgameWords::gainUnit(); }

private:
    coach::Formation m_formation;
    std::shared_ptr<const coach::SolvedEndgame> m_table;
};

} // namespace twenty48::app
