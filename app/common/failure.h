#pragma once

#include <QString>

#include <exception>

namespace twenty48::app {

/// Why a piece of work was given up.
struct Failure {
    static Failure of(const std::exception_ptr& thrown);

    /// Also when a thread could not start, since what it lacks is room for its stack.
    bool outOfMemory = false;
    /// In English. Empty when memory ran out.
    QString cause = {};
};

} // namespace twenty48::app
