#include "ui/widgets/containers.h"

namespace twenty48::ui {
namespace {

template <typename Box>
Box* makeBox(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* box = new Box;
    box->setSpacing(spacing);
    box->setContentsMargins({});
    for (QWidget* widget : widgets) {
        if (widget)
            box->addWidget(widget);
        else
            box->addStretch(1);
    }
    return box;
}

} // namespace

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing)
{
    return makeBox<QHBoxLayout>(widgets, spacing);
}

QVBoxLayout* makeStack(std::initializer_list<QWidget*> widgets, int spacing)
{
    return makeBox<QVBoxLayout>(widgets, spacing);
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

} // namespace twenty48::ui
