#pragma once

#include "app/play/review_renewer.h"
#include "ui/shell/navigator.h"

namespace twenty48::app {

/// Has older games reviewed while a page that shows them is in view. On any other page the processor belongs to what
/// the player asked for there.
class BackgroundReviews : public QObject {
public:
    BackgroundReviews(const GameStore& games, ReviewStore& reviews, const coach::Coach& coach,
                      const ui::Navigator& pages);

    /// Call it before the page is opened. `refresh` runs as new reviews come in.
    void runWhileShowing(const ui::Page* page, std::function<void()> refresh);
    /// For a page's own work with the coach, which holds the networks of one board size at a time.
    void setYielding(bool yields);
    ReviewRenewer& queue() { return m_queue; }

private:
    const ui::Navigator& m_pages;
    ReviewRenewer m_queue;
    std::map<const ui::Page*, std::function<void()>> m_refreshers;
    /// Short games are reviewed faster than a long history should be listed.
    QTimer m_nextRefresh;
};

} // namespace twenty48::app
