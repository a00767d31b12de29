#pragma once

#include "app/play/session.h"

#include <QStringList>

namespace twenty48::app {

/// Puts a game from outside on the board, or adds scores. Nothing is ever added twice.
void importContents(Session& session, formats::Contents contents, Session::Owner owner = Session::Owner::Anyone);

/// What other 2048 programs have left in this user's folders.
struct OtherProgramsData {
    /// Names of the programs.
    QStringList programs;
    std::vector<formats::Contents> contents;
};

/// Only reads, and passes over files that it cannot understand. No game or score is given twice.
OtherProgramsData findOtherProgramsData();

} // namespace twenty48::app
