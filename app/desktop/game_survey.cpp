#include "app/desktop/game_survey.h"

#include "engine/coach/teaching/chance.h"
#include "ui/words.h"

namespace twenty48::app {

GameSurvey::GameSurvey(ReviewStore& reviews, const coach::Coach& coach, const GameSnapshot& stored,
                       ui::GameChart& chart)
    : m_chart(chart), m_moveCount(stored->game.moveCount()), m_reviewer(reviews, coach, stored)
{
    connect(&chart, &ui::GameChart::mistakeMissed, this, &GameSurvey::lookForMistake);
    connect(&m_reviewer, &Reviewer::changed, this, &GameSurvey::followReview);
    connect(&m_reviewer, &Reviewer::failed, this, &GameSurvey::failed);
    connect(&m_worker, &Worker::failed, this, &GameSurvey::failed);
    if (m_reviewer.isComplete())
        chart.setVerdicts(m_reviewer.verdicts());
    m_worker.start([this, &coach, stored](const std::stop_token& stop, const Worker::Report& report) {
        report([this, milestones = milestonesOf(stored->game)] { m_chart.setMilestones(milestones); });
        report([this, chances = coach::chancesOf(coach, stored->game, stop)] { m_chart.showChances(chances); });
    });
}

void GameSurvey::lookForMistake(bool forward)
{
    if (m_reviewer.isComplete() && !m_reviewer.isRunning())
        return m_chart.showStatus(tr("No mistakes"));
    m_jumpsForward = forward;
    if (!m_reviewer.isRunning())
        m_reviewer.run();
    followReview();
}

void GameSurvey::followReview()
{
    const double done = static_cast<double>(m_reviewer.verdicts().size()) / static_cast<double>(m_moveCount);
    if (m_reviewer.isRunning())
        return m_chart.showStatus(tr("Reviewing: %1").arg(ui::Words::percent(done)));
    m_chart.showChance();
    if (!m_reviewer.isComplete())
        return;
    m_chart.setVerdicts(m_reviewer.verdicts());
    if (const std::optional<bool> forward = std::exchange(m_jumpsForward, {}))
        m_chart.jump(ui::GameChart::Landmark::Mistake, *forward);
}

} // namespace twenty48::app
