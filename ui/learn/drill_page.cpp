#include "ui/learn/drill_page.h"

#include "ui/board/board_speech.h"
#include "ui/review/coach_words.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QKeyEvent>

namespace twenty48::ui {

DrillPage::DrillPage(const Settings& settings)
    : TitledPage(tr("Drill")),
      m_view(new BoardView(settings, this)),
      m_empty(makeLabel({}, this, QPalette::PlaceholderText)),
      m_verdict(new VerdictView(settings, this)),
      m_playOn(new Button(tr("Play on from here"), this)),
      m_next(new Button({}, this, Button::Look::Primary))
{
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setMargin(margin * 2);
    m_view->acceptMovesOn(this);
    setBoardToRead(m_view);
    QVBoxLayout* column = makeColumn();
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addWidget(m_empty, 1);
    column->addLayout(inset(makeRow({m_verdict})));
    column->addSpacing(6);
    column->addLayout(inset(makeRow({m_playOn, nullptr, m_next})));

    connect(m_view, &BoardView::moveRequested, this, &DrillPage::answer);
    connect(m_playOn, &Button::clicked, this, [this] { emit playOnRequested(m_cards[m_index]); });
    connect(m_next, &Button::clicked, this, [this] {
        if (m_index + 1 < m_cards.size())
            deal(m_index + 1);
        else
            emit moreRequested();
    });
    connect(&settings, &Settings::changed, this, &DrillPage::showCard);
}

void DrillPage::showCards(std::vector<DrillCard> cards, bool renewing)
{
    const QString excuse =
        renewing ? tr("The coach is reviewing your earlier games again. Their blunders will appear here.")
                 : tr("Nothing to drill yet. Review a game, and its blunders come back here for another try.");
    if (cards.empty() && m_cards.empty() && excuse == m_empty->text())
        return;
    m_empty->setText(excuse);
    m_cards = std::move(cards);
    m_solved = 0;
    m_empty->setVisible(m_cards.empty());
    for (QWidget* part : std::initializer_list<QWidget*>{m_view, m_verdict, m_playOn, m_next})
        part->setVisible(!m_cards.empty());
    setFirstFocus(m_cards.empty() ? nullptr : m_view);
    setSubtitle({});
    if (m_cards.empty())
        emit spoke(m_empty->text());
    else
        deal(0);
}

void DrillPage::deal(std::size_t index)
{
    m_index = index;
    m_answer.reset();
    m_view->dealBoard(m_cards[index].board, m_cards[index].rules.goal);
    showCard();
    emit spoke(m_verdict->spokenText() + ' ' + BoardSpeech::wholeBoard(m_view->board()));
}

void DrillPage::answer(Direction direction)
{
    if (m_cards.empty() || m_answer)
        return;
    const DrillCard& card = m_cards[m_index];
    m_view->showBlocked(direction);
    if (!card.verdict.losses[indexOf(direction)])
        return;
    m_answer = direction;
    m_solved += card.isSolvedBy(direction) ? 1 : 0;
    showCard();
    emit spoke(m_verdict->spokenText());
    emit answered(card, card.isSolvedBy(direction));
}

void DrillPage::showCard()
{
    if (m_cards.empty())
        return;
    const DrillCard& card = m_cards[m_index];
    setSubtitle(Words::joined(
        {tr("Position %1 of %2").arg(m_index + 1).arg(m_cards.size()), tr("%n solved", nullptr, m_solved)}));
    m_next->setText(m_index + 1 == m_cards.size() ? tr("Deal again") : m_answer ? tr("Next") : tr("Skip"));
    m_view->setMarks({.best = m_answer ? std::optional(card.verdict.best) : std::nullopt});
    if (!m_answer) {
        m_verdict->showSentence({}, {}, tr("You once went wrong here. Find the best move, and play it."));
        m_verdict->showBars({});
        return;
    }
    coach::Verdict retried = card.verdict;
    retried.played = *m_answer;
    if (card.isSolvedBy(*m_answer)) {
        retried.grade = coach::Grade::Best;
        m_verdict->showSentence(
            tr("Correct"), retried.grade,
            tr("In the game: %1").arg(CoachWords::reason(card.rules, card.board, card.verdict.played, retried.best)),
            CoachWords::cost(card.verdict, certaintyOf(card.verdict)));
    } else {
        m_verdict->showSentence(tr("Not quite"), retried.grade, CoachWords::verdict(card.rules, card.board, retried),
                                CoachWords::cost(retried, certaintyOf(retried)));
    }
    m_verdict->showBars(retried);
}

void DrillPage::resizeEvent(QResizeEvent* event)
{
    TitledPage::resizeEvent(event);
    m_verdict->setBarsVisible(height() >= 540); // In less room the board matters more.
}

void DrillPage::keyPressEvent(QKeyEvent* event)
{
    const bool goesOn =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (goesOn && !m_cards.empty())
        m_next->click();
    else
        TitledPage::keyPressEvent(event);
}

} // namespace twenty48::ui
