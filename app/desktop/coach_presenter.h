#pragma once

#include "app/play/advisor.h"
#include "ui/play/play_page.h"
#include "ui/shell/messages.h"

namespace twenty48::app {

/// The coach's part of the play page: hints, autoplay, and the warning after a blunder.
class CoachPresenter : public QObject {
    Q_OBJECT

public:
    CoachPresenter(Session& session, Advisor& advisor, const ui::Settings& settings, const ui::Actions& actions,
                   ui::Messages& messages, ui::PlayPage& page);

private:
    void enableCommands();
    void followPreferences();
    void showSolveProgress();
    void warnOfBlunder(const coach::Verdict& verdict, bool exact);
    void warnOfWeights(coach::WeightsState state, Size size);

    Session& m_session;
    Advisor& m_advisor;
    const ui::Settings& m_settings;
    const ui::Actions& m_actions;
    ui::Messages& m_messages;
    ui::PlayPage& m_page;
    ui::MessageId m_warning{};
};

} // namespace twenty48::app
