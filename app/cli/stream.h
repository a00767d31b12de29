#pragma once

#include "app/cli/commands.h"

#include <QJsonObject>

#include <functional>

namespace twenty48::cli {

/// Answers each JSON object on standard input, one a line. A line that is bad, or for which `answer` throws
/// `std::runtime_error`, gets {"error": "..."}; the stream goes on, and the result is then `Failed`.
ExitStatus answerStream(const std::function<QJsonObject(const QJsonObject& request)>& answer);

} // namespace twenty48::cli
