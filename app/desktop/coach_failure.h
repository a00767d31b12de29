#pragma once

#include "app/common/failure.h"
#include "ui/shell/messages.h"

namespace twenty48::app {

/// For any work of the coach that was given up.
void showCoachFailure(ui::Messages& messages, const Failure& failure);

} // namespace twenty48::app
