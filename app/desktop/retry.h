#pragma once

#include "app/play/session.h"
#include "app/play/worker.h"
#include "engine/coach/table_grader.h"
#include "ui/review/retry_page.h"

namespace twenty48::app {

/// Has the coach grade each move on a retry page, and lasts as long as that page.
class Retry : public QObject {
    Q_OBJECT

public:
    Retry(Session& session, const coach::Coach& coach, const Rules& rules, ui::RetryPage* page);

signals:
    void failed(const twenty48::app::Failure& failure);

private:
    void grade(const Board& before, const Turn& turn);

    Session& m_session;
    const coach::Coach& m_coach;
    Rules m_rules;
    ui::RetryPage& m_page;
    /// Only for the worker's thread.
    coach::TableGrader m_tables;
    Worker m_worker;
};

} // namespace twenty48::app
