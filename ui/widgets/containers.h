#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>

namespace twenty48::ui {

/// Widgets side by side; a null entry is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 8);

/// Scrolls `content` up and down, with no frame.
QScrollArea* makeScroller(QWidget* content, QWidget* parent);

/// A drop-down that can shrink with the window, and whose list follows the game's style.
QComboBox* makeChooser(const QString& name, const QStringList& choices, QWidget* parent);
/// The whole numbers from `least` to `most`.
QStringList numberChoices(int least, int most);

} // namespace twenty48::ui
