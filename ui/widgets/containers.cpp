#include "ui/widgets/containers.h"

#include <QStyledItemDelegate>

namespace twenty48::ui {

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing);
    row->setContentsMargins({});
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
    }
    return row;
}

QScrollArea* makeScroller(QWidget* content, QWidget* parent)
{
    auto* scroller = new QScrollArea(parent);
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

QComboBox* makeChooser(const QString& name, const QStringList& choices, QWidget* parent)
{
    auto* chooser = new QComboBox(parent);
    // On Linux a screen reader gets the chosen text as a drop-down's name, so the purpose goes in the description.
    chooser->setAccessibleName(name);
    chooser->setAccessibleDescription(name);
    chooser->setItemDelegate(new QStyledItemDelegate(chooser));
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser->setMinimumWidth(60);
    chooser->setMaxVisibleItems(16);
    chooser->addItems(choices);
    return chooser;
}

QStringList numberChoices(int least, int most)
{
    QStringList choices;
    for (int number = least; number <= most; ++number)
        choices << QString::number(number);
    return choices;
}

} // namespace twenty48::ui
