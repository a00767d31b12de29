#pragma once

#include "app/storage/storage_error.h"

#include <QLoggingCategory>

#include <functional>

namespace twenty48::app {

inline void logFailure(const char* what, const StorageError& error)
{
    static const QLoggingCategory category("twenty48.storage", QtWarningMsg);
    qCInfo(category) << what << "failed:" << error.what();
}

/// For work whose failure harms nothing yet.
inline bool attempt(const char* what, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const StorageError& error) {
        logFailure(what, error);
        return false;
    }
}

} // namespace twenty48::app
