#include "ui/pages/play_header.h"

#include "ui/words.h"

namespace twenty48::ui {

PlayHeader::PlayHeader(QWidget* parent)
    : QWidget(parent),
      m_heading(new Heading(0.74, this)),
      m_score(new StatBox(tr("Score"), this)),
      m_best(new StatBox(tr("Best"), this)),
      m_notes(new NoteLine(this)),
      m_points(new FloatingPoints(this))
{
    m_score->setObjectName("score");
    m_best->setObjectName("best");
}

void PlayHeader::showStatus(const PlayStatus& status, bool withClock)
{
    const GameSummary& game = status.game;
    const QString moves = game.moves > 0 ? tr("move %1").arg(Words::number(game.moves)) : QString();
    m_heading->setTexts(Words::tile(game.rules.goal), Words::joined({Words::rules(game.rules), moves}));
    m_score->setValue(Words::points(game.position.score));
    m_best->setValue(Words::points(status.bests.unaided));

    QStringList notes = Words::tags(game);
    if (game.day && status.dailyStreak > 0)
        notes.insert(1, Words::streak(status.dailyStreak));
    if (withClock)
        notes.prepend(Words::duration(game.facts.timePlayed));
    const bool showsAssisted =
        status.bests.assisted > Score() && (game.facts.assisted() || status.bests.assisted > status.bests.unaided);
    if (status.firstRun)
        m_notes->setTexts(tr("Join equal tiles with the arrow keys or a swipe."), {});
    else
        m_notes->setTexts(Words::joined(notes),
                          showsAssisted ? tr("Assisted best %1").arg(Words::points(status.bests.assisted)) : QString());
}

void PlayHeader::floatPoints(Score gained, qreal timeScale)
{
    if (gained > Score())
        m_points->launch('+' + Words::points(gained), timeScale);
}

void PlayHeader::resizeEvent(QResizeEvent* /*event*/)
{
    const auto scaled = [this](int length) { return length * height() / naturalHeight; };
    const int top = scaled(24);
    const int tall = scaled(60);
    const int gap = scaled(8);
    const int box = std::min(scaled(118), width() * 24 / 100);
    m_best->setGeometry(width() - box, top, box, tall);
    m_score->setGeometry(m_best->geometry().translated(-box - gap, 0));
    m_heading->setGeometry(0, top, m_score->x() - gap, tall + scaled(3));
    m_notes->setGeometry(0, top + tall, width(), height() - top - tall);
    m_points->setGeometry(m_score->x(), 1, box, top + tall * 45 / 100);
}

} // namespace twenty48::ui
