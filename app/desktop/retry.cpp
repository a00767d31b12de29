#include "app/desktop/retry.h"

namespace twenty48::app {

Retry::Retry(Session& session, const coach::Coach& coach, const Rules& rules, ui::RetryPage* page)
    : QObject(page), m_session(session), m_coach(coach), m_rules(rules), m_page(*page), m_tables(coach, rules)
{
    connect(page, &ui::RetryPage::moved, this, &Retry::grade);
    connect(page, &ui::RetryPage::takenBack, &m_worker, &Worker::cancel);
    connect(&m_worker, &Worker::failed, this, &Retry::failed);
}

void Retry::grade(const Board& before, const Turn& turn)
{
    // From the last moves of a game that is still going, a retry can come to its live board.
    if (!m_session.admitCoach(StoredGame({Game(Setup::typed(before, m_rules, {}))}))) {
        m_worker.cancel();
        return;
    }
    m_worker.start([this, before, turn](const std::stop_token& stop, const Worker::Report& report) {
        const coach::Verdict judged = coach::judge(m_coach, m_rules, before, turn, stop);
        report([this, verdict = m_tables.regraded(judged, before, stop)] { m_page.showVerdict(verdict); });
    });
}

} // namespace twenty48::app
