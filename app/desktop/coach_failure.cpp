#include "app/desktop/coach_failure.h"

#include <QCoreApplication>

namespace twenty48::app {

void showCoachFailure(ui::Messages& messages, const Failure& failure)
{
    messages.showError(
        failure.outOfMemory
            ? QCoreApplication::translate("CoachFailure", "The coach ran out of memory. You can play on.")
            : QCoreApplication::translate("CoachFailure", "The coach could not finish: %1. You can play on.")
                  .arg(failure.cause));
}

} // namespace twenty48::app
