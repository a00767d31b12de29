#pragma once

#include "app/desktop/file_presenter.h"
#include "app/play/review_renewer.h"
#include "ui/history/history_page.h"
#include "ui/learn/drill_page.h"

namespace twenty48::app {

/// Opens the pages on past games, and fills them from the library.
class HistoryPresenter : public QObject {
    Q_OBJECT

public:
    HistoryPresenter(const Parts& parts, FilePresenter& files);

private:
    enum class Viewing : std::uint8_t { Replay, Review };

    void showHistory();
    void act(ui::HistoryPage::Request request, GameId id);
    /// Brings back the game deleted last.
    void undelete();
    void offerToUndelete();
    void refreshHistory();
    void renewReviewsIfInView();
    void showRenewedReviews();
    void showStatistics();
    void showDrill();
    void dealCards(ui::DrillPage& page);
    void showReplay(const SharedGame& stored, Viewing viewing);

    Parts m_parts;
    FilePresenter& m_files;
    std::vector<GameId> m_deleted;
    ReviewRenewer m_renewer;
    /// Short games are renewed faster than a long history should be listed.
    QTimer m_nextListing;
};

} // namespace twenty48::app
