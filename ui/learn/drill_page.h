#pragma once

#include "engine/coach/drill_card.h"
#include "ui/board/board_view.h"
#include "ui/review/verdict_view.h"
#include "ui/shell/titled_page.h"
#include "ui/widgets/button.h"

namespace twenty48::ui {

/// Deals the player's past blunders back, one at a time, to be answered with a move.
class DrillPage : public TitledPage {
    Q_OBJECT

public:
    explicit DrillPage(const Settings& settings);

    /// `renewing` says that old reviews are being made again, which may bring cards.
    void showCards(std::vector<DrillCard> cards, bool renewing);
    bool hasCards() const { return !m_cards.empty(); }
    BoardView& view() { return *m_view; }

signals:
    void answered(const twenty48::DrillCard& card, bool solved);
    void playOnRequested(const twenty48::DrillCard& card);
    /// The last card has been answered.
    void moreRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void deal(std::size_t index);
    void answer(Direction direction);
    void showCard();

    std::vector<DrillCard> m_cards;
    std::size_t m_index = 0;
    std::optional<Direction> m_answer;
    int m_solved = 0;
    BoardView* m_view;
    QLabel* m_empty;
    VerdictView* m_verdict;
    Button* m_playOn;
    Button* m_next;
};

} // namespace twenty48::ui
