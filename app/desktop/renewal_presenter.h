#pragma once

#include "app/desktop/background_reviews.h"
#include "ui/shell/messages.h"

namespace twenty48::app {

/// The name by which the presenters know `BackgroundReviews`, until each has become a controller.
struct RenewalPresenter : BackgroundReviews {
    using BackgroundReviews::BackgroundReviews;
    void renewFor(const ui::Page* page, std::function<void()> refresh) { runWhileShowing(page, std::move(refresh)); }
};

} // namespace twenty48::app
