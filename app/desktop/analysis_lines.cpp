#include "app/desktop/analysis_lines.h"

#include "app/play/analysis_notes.h"
#include "ui/words.h"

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

AnalysisLines::AnalysisLines(const Services& app, GameSnapshot stored, ui::AnalysisPage& page)
    : m_app(app), m_stored(std::move(stored)), m_page(page)
{
    m_nextSave.setSingleShot(true);
    m_nextSave.setInterval(500);
    m_nextSave.callOnTimeout(this, &AnalysisLines::save);
    connect(&page.panel(), &ui::AnalysisPanel::deleteRequested, this, &AnalysisLines::deleteLine);
    connect(&page.explorer(), &ui::Explorer::started, this, [this] {
        m_app.messages.withdraw(m_undoOffer);
        forgetGains();
    });
    connect(&page.explorer(), &ui::Explorer::linesChanged, this, &AnalysisLines::noteChange);
    connect(&page.explorer(), &ui::Explorer::filled, this, [this] {
        m_app.messages.showError(
            tr("There is room for %1 lines with %2 moves in all. Delete a line to go on.")
                .arg(ui::Words::number(Variations::maxLines), ui::Words::number(Variations::maxTurns)));
    });
    app.showFailuresOf(m_worker);
}

void AnalysisLines::noteChange()
{
    m_app.messages.withdraw(m_undoOffer);
    const Variations& lines = m_page.explorer().lines();
    if (!m_stored || &lines.game() != &m_stored->game)
        return;
    m_unsaved = lines;
    if (!m_nextSave.isActive())
        m_nextSave.start();
}

void AnalysisLines::save()
{
    if (const std::optional<Variations> lines = std::exchange(m_unsaved, {}))
        saveVariations(m_app.library.notes, m_stored->id, *lines);
}

void AnalysisLines::deleteLine()
{
    ui::Explorer& explorer = m_page.explorer();
    if (explorer.spot().line == 0)
        return;
    const auto bringBack = [this, lines = explorer.lines(), spot = explorer.spot()] {
        m_page.explorer().replaceLines(lines, spot);
    };
    m_page.panel().setCoachPlays(false);
    explorer.deleteLine();
    m_undoOffer = m_app.messages.show({tr("The line is deleted."), {{infoOf(ui::Command::Undo).label(), bringBack}}});
}

void AnalysisLines::showGains(std::shared_ptr<const ValueSource> source)
{
    const Variations& lines = m_page.explorer().lines();
    if (std::exchange(m_linesPriced, lines.lineCount()) == lines.lineCount())
        return;
    m_worker.cancel();
    if (lines.lineCount() < 2)
        return;
    m_worker.start([this, source = std::move(source), lines, deepest = m_deepest](const std::stop_token& stop,
                                                                                  const Worker::Report& report) {
        const Rules& rules = lines.game().rules();
        ui::LineList::Gains gains(lines.lineCount());
        const auto show = [&] {
            report([this, gains, source] { m_page.panel().showGains(gains, source->gainUnit()); });
        };
        std::vector<Fork> shallow;
        for (const Fork& fork : forksOf(lines)) {
            if (stop.stop_requested())
                return;
            if (const auto known = std::ranges::find(deepest, fork.board, &Valued::board); known != deepest.end()) {
                gains[fork.line] = fork.gainBy(known->values);
            } else {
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

void AnalysisLines::forgetGains()
{
    m_worker.cancel();
    m_linesPriced = 0;
    m_deepest.clear();
}

} // namespace twenty48::app
