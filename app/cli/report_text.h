#pragma once

#include "engine/coach/report.h"
#include "engine/coach/teaching/flaw.h"

#include <QString>

namespace twenty48::cli {

/// One sentence on why the move was worse.
QString describeFlaw(const coach::Flaw& flaw);

/// The story, and a line for each habit.
QString describeReport(const coach::Report& report);

} // namespace twenty48::cli
