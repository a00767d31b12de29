#include "app/desktop/line_keeper.h"

#include "app/play/variation_notes.h"
#include "ui/words.h"

namespace twenty48::app {

LineKeeper::LineKeeper(NoteStore& notes, ui::Messages& messages, GameSnapshot stored, ui::AnalysisPage* page)
    : QObject(page), m_notes(notes), m_messages(messages), m_stored(std::move(stored)), m_page(*page)
{
    m_nextSave.setSingleShot(true);
    m_nextSave.setInterval(500);
    m_nextSave.callOnTimeout(this, &LineKeeper::save);
    connect(page, &ui::AnalysisPage::deleteRequested, this, &LineKeeper::deleteLine);
    connect(page, &ui::AnalysisPage::startChanged, this, [this] { m_messages.withdraw(m_undoOffer); });
    connect(&page->explorer(), &ui::Explorer::linesChanged, this, &LineKeeper::noteChange);
    connect(&page->explorer(), &ui::Explorer::filled, this, [this] {
        m_messages.showError(
            tr("There is room for %1 lines with %2 moves in all. Delete a line to go on.")
                .arg(ui::Words::number(Variations::maxLines), ui::Words::number(Variations::maxTurns)));
    });
}

LineKeeper::~LineKeeper()
{
    save();
}

void LineKeeper::noteChange()
{
    m_messages.withdraw(m_undoOffer);
    const Variations& lines = m_page.explorer().lines();
    if (!m_stored || &lines.game() != &m_stored->game)
        return;
    m_unsaved = lines;
    if (!m_nextSave.isActive())
        m_nextSave.start();
}

void LineKeeper::save()
{
    if (const std::optional<Variations> lines = std::exchange(m_unsaved, {}))
        saveVariations(m_notes, m_stored->id, *lines);
}

void LineKeeper::deleteLine()
{
    ui::Explorer& explorer = m_page.explorer();
    if (explorer.spot().line == 0)
        return;
    const auto bringBack = [this, lines = explorer.lines(), spot = explorer.spot()] {
        m_page.explorer().replaceLines(lines, spot);
    };
    m_page.panel().setCoachPlays(false);
    explorer.deleteLine();
    m_undoOffer = m_messages.show({tr("The line is deleted."), {{infoOf(ui::Command::Undo).label(), bringBack}}});
}

} // namespace twenty48::app
