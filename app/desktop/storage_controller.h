#pragma once

#include "app/desktop/services.h"

namespace twenty48::app {

/// Tells the player of any trouble with their stored data, and asks before a quit would lose moves.
class StorageController : public QObject {
    Q_OBJECT

public:
    explicit StorageController(const Services& app);

    /// False, with a question to the player, while closing would lose moves.
    bool mayClose();

private:
    static QString troubleIn(const Health& health);
    static QString newsOf(const Recovery& recovery);
    void showHealth();

    const Services& m_app;
    ui::MessageId m_quitQuestion{};
    bool m_quitsAnyway = false;
};

} // namespace twenty48::app
