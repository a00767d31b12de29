#pragma once

#include "engine/history.h"
#include "ui/play/floating_points.h"
#include "ui/widgets/labels.h"

namespace twenty48::ui {

/// What the play page tells of the game, beside its board.
struct PlayStatus {
    GameSummary game;
    Bests bests;
    int dailyStreak = 0;
    /// The player has never made a move.
    bool firstRun = false;
};

/// The title, the score and the best, and a line of notes under them.
class PlayHeader : public QWidget {
    Q_OBJECT

public:
    /// The height at scale 1. The top of it is clear, for points to float into.
    static constexpr int naturalHeight = 116;

    explicit PlayHeader(QWidget* parent);

    void showStatus(const PlayStatus& status, bool withClock);
    /// Holds the next status back for a moment, so that the tiles' first frame does not wait for text.
    void announceMove(Score gained, qreal timeScale);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showTexts();

    Heading* m_heading;
    StatBox* m_score;
    StatBox* m_best;
    NoteLine* m_notes;
    FloatingPoints* m_points;
    PlayStatus m_status;
    bool m_withClock = false;
    Score m_gained;
    qreal m_timeScale = 1;
    QTimer m_afterFirstFrame;
};

} // namespace twenty48::ui
