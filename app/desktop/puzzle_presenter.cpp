#include "app/desktop/puzzle_presenter.h"

namespace twenty48::app {

PuzzlePresenter::PuzzlePresenter(ReviewStore& reviews, GameSwitcher& switcher, RenewalPresenter& renewal,
                                 const ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages)
    : m_reviews(reviews), m_switcher(switcher), m_renewal(renewal), m_settings(settings), m_pages(pages)
{
    actions.on(ui::Command::Drill, this, [this] { open({}); });
}

void PuzzlePresenter::open(std::optional<coach::Habit> /*habit*/)
{
    auto* page = new ui::DrillPage(m_settings);
    connect(page, &ui::DrillPage::moreRequested, this, [this, page] { dealCards(*page); });
    connect(page, &ui::DrillPage::answered, this,
            [this](const DrillCard& card, bool solved) { m_reviews.noteAnswer(card, solved); });
    connect(page, &ui::DrillPage::playOnRequested, this,
            [this](const DrillCard& card) { m_switcher.practise(card.board, card.rules); });
    m_renewal.renewFor(page, [this, page] {
        if (!page->hasCards())
            dealCards(*page);
    });
    m_pages.open(page);
    dealCards(*page);
}

void PuzzlePresenter::dealCards(ui::DrillPage& page)
{
    constexpr int cardsARound = 10;
    page.showCards(m_reviews.dealCards(cardsARound), m_renewal.isBusy());
    page.takeFocus();
}

} // namespace twenty48::app
