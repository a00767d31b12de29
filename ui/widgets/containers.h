#pragma once

#include <QBoxLayout>
#include <QScrollArea>

#include <variant>

namespace twenty48::ui {

/// A null entry is a stretch.
using BoxParts = std::initializer_list<std::variant<std::nullptr_t, QWidget*, QLayout*>>;

/// Side by side.
QHBoxLayout* makeRow(BoxParts parts, int spacing = 8);
/// One above another.
QVBoxLayout* makeStack(BoxParts parts, int spacing = 8);

/// Scrolls `content` up and down, with no frame.
QScrollArea* makeScroller(QWidget* content, QWidget* parent);

} // namespace twenty48::ui
