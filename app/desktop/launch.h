#pragma once

#include "engine/formats/formats.h"

#include <QDir>
#include <QStringList>

#include <optional>

namespace twenty48::app {

/// What a command line asks of the window.
struct Launch {
    /// The answer to --help or --version, which open no window.
    QString reply;
    /// Absolute, as `file` is.
    QString dataFolder;
    QString file;
    /// The file is a rival's record.
    bool races = false;
    std::optional<Setup> setup;
    /// What was skipped or assumed in reading --board.
    std::vector<formats::Note> notes;
};

/// `arguments` begin with the program. Needs no application object. Throws `UsageError`, as for a relative
/// path with no working folder.
Launch parseLaunch(const QStringList& arguments, const std::optional<QDir>& workingFolder);

} // namespace twenty48::app
