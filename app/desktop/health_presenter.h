#pragma once

#include "app/storage/library.h"
#include "ui/shell/actions.h"
#include "ui/shell/messages.h"

namespace twenty48::app {

/// Tells the player of any trouble with the database.
class HealthPresenter : public QObject {
    Q_OBJECT

public:
    HealthPresenter(Library& library, const ui::Actions& actions, ui::Messages& messages);

    /// False, with a question to the player, while closing would lose moves.
    bool mayClose();

private:
    static QString troubleIn(const Health& health);
    static QString newsOf(const Recovery& recovery);
    void showHealth();

    Library& m_library;
    const ui::Actions& m_actions;
    ui::Messages& m_messages;
    ui::MessageId m_quitQuestion{};
    bool m_quitsAnyway = false;
};

} // namespace twenty48::app
