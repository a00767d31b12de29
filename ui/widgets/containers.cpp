#include "ui/widgets/containers.h"

namespace twenty48::ui {
namespace {

template <typename Box>
Box* makeBox(BoxParts parts, int spacing)
{
    auto* box = new Box;
    box->setSpacing(spacing);
    box->setContentsMargins({});
    for (const auto& part : parts) {
        if (QWidget* const* widget = std::get_if<QWidget*>(&part))
            box->addWidget(*widget);
        else if (QLayout* const* layout = std::get_if<QLayout*>(&part))
            box->addLayout(*layout);
        else
            box->addStretch(1);
    }
    return box;
}

} // namespace

QHBoxLayout* makeRow(BoxParts parts, int spacing)
{
    return makeBox<QHBoxLayout>(parts, spacing);
}

QVBoxLayout* makeStack(BoxParts parts, int spacing)
{
    return makeBox<QVBoxLayout>(parts, spacing);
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
