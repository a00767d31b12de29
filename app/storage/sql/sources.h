#pragma once

#include "app/storage/sql/connection.h"

#include <span>

namespace twenty48::app {

/// Runs `read`, perhaps twice, on a database that may be damaged. False if it met damage; a fault that may pass is
/// still thrown, since what it hides is not lost.
bool tryToRead(const std::function<void()>& read);

/// Databases to merge from, of any released format and in any state. None of their files is changed.
class Sources {
public:
    /// Files with a log or a bad header are read through copies, whose paths start with `scratch`.
    explicit Sources(QString scratch) : m_scratch(std::move(scratch)) {}
    ~Sources();
    Q_DISABLE_COPY_MOVE(Sources)

    void add(Connection& open) { m_all.push_back(&open); }
    /// Passes over one that is missing, ruined, or from a newer version. True if it opened just as it is.
    bool addFile(const QString& path);

    std::span<Connection* const> all() const { return m_all; }

private:
    /// False if not even its list of tables can be read.
    bool addFrozen(const QString& path);

    QString m_scratch;
    QStringList m_copies;
    std::vector<std::unique_ptr<Connection>> m_owned;
    std::vector<Connection*> m_all;
};

} // namespace twenty48::app
