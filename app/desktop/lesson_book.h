#pragma once

#include "ui/learn/lesson.h"

#include <QByteArray>

namespace twenty48::app {

/// The lessons that are compiled into the program, as JSON.
QByteArray shippedLessons();

/// Plays out every answer and translates every text. Throws a `std::runtime_error` that names the lesson, the step
/// and the fault, if the lessons are not whole.
std::vector<ui::Lesson> readLessons(const QByteArray& json);

} // namespace twenty48::app
