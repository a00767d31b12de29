#include "app/desktop/line_gains.h"

#include <algorithm>

namespace twenty48::app {
namespace {

/// A line's first move, and the one that it replaces.
struct Fork {
    std::size_t line = 0;
    Board board;
    Direction taken = Direction::Left;
    Direction replaced = Direction::Left;

    std::optional<double> gainBy(const coach::MoveValues& values) const
    {
        const std::optional<double> ofTaken = values[indexOf(taken)];
        const std::optional<double> ofReplaced = values[indexOf(replaced)];
        const double best = std::ranges::max(values).value_or(0);
        return ofTaken && ofReplaced && best > 0 ? std::optional((*ofTaken - *ofReplaced) / best) : std::nullopt;
    }
};

std::vector<Fork> forksOf(const Variations& lines)
{
    std::vector<Fork> forks;
    for (std::size_t line = 1; line < lines.lineCount(); ++line) {
        const Spot start = lines.startOf(line);
        const Direction taken = lines.turnsOf(line).front().direction;
        if (const std::optional<Turn> other = lines.turnFrom(lines.origin(start)); other && other->direction != taken)
            forks.push_back({line, lines.positionAt(start).board, taken, other->direction});
    }
    return forks;
}

} // namespace

LineGains::LineGains(ui::AnalysisPanel& panel) : m_panel(panel)
{
    connect(&m_worker, &Worker::failed, this, &LineGains::failed);
}

void LineGains::compare(const Variations& lines, std::shared_ptr<const ValueSource> source,
                        const std::vector<Board>& refused)
{
    if (std::exchange(m_linesCompared, lines.lineCount()) == lines.lineCount())
        return;
    m_worker.cancel();
    if (lines.lineCount() < 2)
        return;
    m_worker.start([this, source = std::move(source), lines, refused,
                    deepest = m_deepest](const std::stop_token& stop, const Worker::Report& report) {
        const Rules& rules = lines.game().rules();
        ui::LineList::Gains gains(lines.lineCount());
        const auto show = [&] { report([this, gains, source] { m_panel.showGains(gains, source->gainUnit()); }); };
        std::vector<Fork> shallow;
        for (const Fork& fork : forksOf(lines)) {
            if (stop.stop_requested())
                return;
            if (const auto known = std::ranges::find(deepest, fork.board, &Valued::board); known != deepest.end()) {
                gains[fork.line] = fork.gainBy(known->values);
            } else if (std::ranges::find(refused, fork.board) == refused.end()) {
                gains[fork.line] = fork.gainBy(source->values(fork.board, rules, coach::hintLevel(rules), stop));
                shallow.push_back(fork);
            }
        }
        show();
        for (const Fork& fork : shallow) {
            const Valued valued{fork.board, source->deepestValues(fork.board, rules, stop)};
            if (stop.stop_requested())
                return;
            report([this, valued] { m_deepest.push_back(valued); });
            gains[fork.line] = fork.gainBy(valued.values);
            show();
        }
    });
}

void LineGains::forget()
{
    m_worker.cancel();
    m_linesCompared = 0;
    m_deepest.clear();
}

} // namespace twenty48::app
