#pragma once

#include "app/desktop/parts.h"

namespace twenty48::app {

/// Tells the player of any trouble with the database.
class HealthPresenter : public QObject {
    Q_OBJECT

public:
    explicit HealthPresenter(const Parts& parts);

private:
    void showHealth();
    bool mayClose();

    Parts m_parts;
    QString m_acknowledged;
    bool m_askedBeforeQuitting = false;
    bool m_quitsAnyway = false;
};

} // namespace twenty48::app
