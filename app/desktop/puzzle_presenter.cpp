#include "app/desktop/puzzle_presenter.h"

#include "app/desktop/coach_failure.h"
#include "app/play/puzzle_dealer.h"
#include "ui/learn/puzzle_page.h"

namespace twenty48::app {

/// One visit to the page, which owns it. The next puzzle is looked for while the player reads the last one's answer.
class PuzzlePresenter::Sitting : public QObject {
public:
    Sitting(Library& library, const coach::Coach& coach, RenewalPresenter& renewal, ui::Messages& messages,
            ui::PuzzlePage& page)
        : QObject(&page),
          m_page(page),
          m_renewal(renewal),
          m_dealer(library.games, library.reviews, library.notes, coach, randomSeed())
    {
        connect(&page, &ui::PuzzlePage::habitChosen, this, &Sitting::startOver);
        connect(&page, &ui::PuzzlePage::answered, this, &Sitting::noteAnswer);
        connect(&page, &ui::PuzzlePage::nextRequested, this, &Sitting::goOn);
        // An answer that has been looked up says nothing of the player's recall.
        connect(&page, &ui::PuzzlePage::analysisRequested, this, &Sitting::skip);
        connect(&page, &ui::PuzzlePage::endgameRequested, this, &Sitting::skip);
        connect(&m_dealer, &PuzzleDealer::dealt, this, &Sitting::receive);
        connect(&m_dealer, &PuzzleDealer::ranOut, this, &Sitting::giveUp);
        connect(&m_dealer, &PuzzleDealer::failed, this, [this, &messages](const Failure& failure) {
            showCoachFailure(messages, failure);
            giveUp();
        });
        startOver();
    }

private:
    void startOver()
    {
        m_asked.reset();
        m_page.showWaiting();
        lookForNext();
    }

    void lookForNext()
    {
        m_next.reset();
        setLooking(true);
        m_dealer.request(m_page.habit(), now());
    }

    void setLooking(bool looking)
    {
        m_isLooking = looking;
        m_renewal.setYielding(looking);
    }

    void noteAnswer(bool solved)
    {
        if (const std::optional<DealtPuzzle> answered = std::exchange(m_asked, {}))
            m_dealer.noteAnswer(*answered, solved, now());
        lookForNext();
    }

    void skip()
    {
        if (const std::optional<DealtPuzzle> skipped = std::exchange(m_asked, {}))
            m_dealer.skip(*skipped);
    }

    void goOn()
    {
        skip();
        if (m_next)
            ask(*std::exchange(m_next, {}));
        else if (m_isLooking)
            m_page.showWaiting();
        else
            startOver();
    }

    void receive(const DealtPuzzle& found)
    {
        setLooking(false);
        if (m_page.puzzle())
            m_next = found;
        else
            ask(found);
    }

    void giveUp()
    {
        setLooking(false);
        if (!m_page.puzzle())
            m_page.showNoPuzzle();
    }

    void ask(const DealtPuzzle& found)
    {
        using Origin = ui::PuzzlePage::Origin;
        m_asked = found;
        const Origin generated = found.recall.isNew() ? Origin::Generated : Origin::MissedBefore;
        m_page.ask(found.puzzle, found.card || found.puzzle.endgame ? Origin::OwnMistake : generated);
    }

    ui::PuzzlePage& m_page;
    RenewalPresenter& m_renewal;
    PuzzleDealer m_dealer;
    /// On the page, and not yet answered.
    std::optional<DealtPuzzle> m_asked;
    std::optional<DealtPuzzle> m_next;
    bool m_isLooking = false;
};

PuzzlePresenter::PuzzlePresenter(Library& library, const coach::Coach& coach, GameSwitcher& switcher,
                                 RenewalPresenter& renewal, const ui::Settings& settings, const ui::Actions& actions,
                                 ui::Navigator& pages, ui::Messages& messages)
    : m_library(library),
      m_coach(coach),
      m_switcher(switcher),
      m_renewal(renewal),
      m_settings(settings),
      m_pages(pages),
      m_messages(messages)
{
    actions.on(ui::Command::Drill, this, [this] { open({}); });
}

void PuzzlePresenter::open(std::optional<coach::Habit> habit)
{
    auto* page = new ui::PuzzlePage(habit, m_settings);
    connect(page, &ui::PuzzlePage::playOnRequested, &m_switcher, &GameSwitcher::practise);
    connect(page, &ui::PuzzlePage::analysisRequested, this, &PuzzlePresenter::analysisRequested);
    connect(page, &ui::PuzzlePage::endgameRequested, this, &PuzzlePresenter::endgameRequested);
    // Renewed reviews bring cards, which the next deal finds by itself.
    m_renewal.renewFor(page, [] {});
    m_pages.open(page);
    new Sitting(m_library, m_coach, m_renewal, m_messages, *page);
}

} // namespace twenty48::app
