#include "app/desktop/value_source.h"

#include "engine/coach/hint.h"
#include "ui/words.h"

#include <cmath>

namespace twenty48::app {
namespace {

class CoachValues final : public ValueSource {
    Q_DECLARE_TR_FUNCTIONS(CoachValues)

public:
    explicit CoachValues(const coach::Coach& coach) : m_coach(coach) {}

    void figures(const Board& board, const Rules& rules, const std::stop_token& stop, const Show& show) const override
    {
        const coach::Advice first = adviceAt(coach::hintLevel(rules), board, rules, stop);
        show(figuresOf(first, canDeepen(first) || first.provisional));
        for (int pass = 1; canDeepen(first) && pass <= coach::Coach::deeperPasses && !stop.stop_requested(); ++pass)
            show(figuresOf(m_coach.adviseDeeper(board, rules, pass, stop), pass < coach::Coach::deeperPasses));
    }

    coach::MoveValues values(const Board& board, const Rules& rules, coach::Level level,
                             const std::stop_token& stop) const override
    {
        return m_coach.adviseAtOnce(board, rules, level, stop).values;
    }

    std::optional<Direction> move(const Board& board, const Rules& rules, coach::Level level,
                                  const std::stop_token& stop) const override
    {
        return adviceAt(level, board, rules, stop).move;
    }

    coach::MoveValues shownValues(const Board& board, const Rules& rules, Pass pass,
                                  const std::stop_token& stop) const override
    {
        coach::Advice advice = adviceAt(coach::hintLevel(rules), board, rules, stop);
        if (pass == Pass::Last && canDeepen(advice))
            advice = m_coach.adviseDeeper(board, rules, coach::Coach::deeperPasses, stop);
        return advice.knownValues();
    }

    QString gainUnit() const override { return tr("gain, in % of the best move"); }

private:
    coach::Advice adviceAt(coach::Level level, const Board& board, const Rules& rules,
                           const std::stop_token& stop) const
    {
        return withEndgameTable(m_coach, m_coach.adviseAtOnce(board, rules, level, stop), board, rules);
    }

    static QString unitOf(const coach::Advice& advice)
    {
        if (advice.isByTable())
            return tr("Cost, in % of this endgame's best chance");
        return advice.exact ? tr("Points that the coach would go on to score") : tr("Cost, in % of points to come");
    }

    static bool canDeepen(const coach::Advice& first)
    {
        return !first.exact && !first.provisional && !first.isByTable();
    }

    static ui::MoveFigures figuresOf(const coach::Advice& advice, bool deepening)
    {
        ui::MoveFigures figures{.unit = unitOf(advice),
                                .certainty = ui::certaintyOf(advice.exact, advice.rough),
                                .best = advice.move,
                                .deepening = deepening,
                                .provisional = advice.provisional};
        const coach::MoveLosses losses = coach::lossesOf(advice);
        for (const Direction direction : allDirections) {
            const std::optional<float> loss = losses[indexOf(direction)];
            if (!loss)
                continue;
            if (advice.bases[indexOf(direction)] == coach::Basis::Nothing) {
                figures.moves[indexOf(direction)].text = CoachValues::tr("unknown");
                continue;
            }
            const double value = *advice.values[indexOf(direction)];
            const QString points = !advice.exact ? QString()
                                   : value < 100 ? ui::Words::decimal(value)
                                                 : ui::Words::number(static_cast<std::uint64_t>(std::round(value)));
            const QString cost = direction != advice.move ? ui::Words::loss(*loss)
                                 : advice.exact           ? QString()
                                                          : CoachValues::tr("best"); // Or lupdate files it under `ui`.
            figures.moves[indexOf(direction)] = {1 - *loss, ui::Words::joined({cost, points})};
        }
        return figures;
    }

    const coach::Coach& m_coach;
};

class EndgameValues final : public ValueSource {
    Q_DECLARE_TR_FUNCTIONS(EndgameValues)

public:
    EndgameValues(coach::Formation formation, std::shared_ptr<const coach::SolvedEndgame> table)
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

    QString gainUnit() const override { return tr("gain, in % of the best chance"); }

private:
    coach::Formation m_formation;
    std::shared_ptr<const coach::SolvedEndgame> m_table;
};

} // namespace

std::shared_ptr<const ValueSource> coachValues(const coach::Coach& coach)
{
    return std::make_shared<CoachValues>(coach);
}

std::shared_ptr<const ValueSource> endgameValues(coach::Formation formation,
                                                 std::shared_ptr<const coach::SolvedEndgame> table)
{
    return std::make_shared<EndgameValues>(std::move(formation), std::move(table));
}

} // namespace twenty48::app
