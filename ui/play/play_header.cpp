#include "ui/play/play_header.h"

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

    m_afterFirstFrame.setSingleShot(true);
    m_afterFirstFrame.setTimerType(Qt::PreciseTimer);
    m_afterFirstFrame.setInterval(16); // At 60 Hz the points then share the tiles' frames.
    m_afterFirstFrame.callOnTimeout(this, [this] {
        showTexts();
        if (const Score gained = std::exchange(m_gained, {}); gained > Score())
            m_points->launch('+' + Words::points(gained), m_timeScale);
    });
}

void PlayHeader::showStatus(const PlayStatus& status, bool withClock)
{
    m_status = status;
    m_withClock = withClock;
    if (!m_afterFirstFrame.isActive())
        showTexts();
}

void PlayHeader::announceMove(Score gained, qreal timeScale)
{
    m_gained += gained;
    m_timeScale = timeScale;
    if (!m_afterFirstFrame.isActive())
        m_afterFirstFrame.start();
}

void PlayHeader::showTexts()
{
    const GameSummary& game = m_status.game;
    const QString moves = game.moves > 0 ? tr("move %1").arg(Words::number(game.moves)) : QString();
    m_heading->setTexts(Words::tile(game.rules.goal), Words::joined({Words::rules(game.rules), moves}));
    m_score->setValue(Words::points(game.position.score));
    m_best->setValue(Words::points(m_status.bests.unaided));

    QStringList notes = Words::tags(game);
    if (game.day && m_status.dailyStreak > 0)
        notes.insert(1, Words::streak(m_status.dailyStreak));
    if (m_withClock)
        notes.prepend(Words::duration(game.facts.timePlayed));
    const bool showsAssisted = !game.strict && m_status.bests.assisted > Score() &&
                               (game.facts.assisted() || m_status.bests.assisted > m_status.bests.unaided);
    if (m_status.firstRun && !game.over)
        m_notes->setTexts(tr("Join equal tiles with the arrow keys or a swipe."), {});
    else
        m_notes->setTexts(Words::joined(notes), showsAssisted
                                                    ? tr("Assisted best %1").arg(Words::points(m_status.bests.assisted))
                                                    : QString());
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
