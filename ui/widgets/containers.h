#pragma once

#include <QBoxLayout>
#include <QScrollArea>

namespace twenty48::ui {

/// Widgets side by side; a null entry is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 8);
/// The same, one above another.
QVBoxLayout* makeStack(std::initializer_list<QWidget*> widgets, int spacing = 8);

/// Scrolls `content` up and down, with no frame.
QScrollArea* makeScroller(QWidget* content, QWidget* parent);

} // namespace twenty48::ui
