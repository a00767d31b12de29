#pragma once

#include "engine/history.h"
#include "ui/play/header_effects.h"
#include "ui/play/splits_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/one_shot.h"

namespace twenty48::ui {

/// What the play page tells of the game, beside its board.
struct PlayStatus {
    GameSummary game;
    /// The one that this game can beat. Nothing for a game that counts toward none.
    std::optional<Score> best;
    int dailyStreak = 0;
    /// Nothing unless the clock is on, and the game can set a record.
    std::optional<std::vector<Split>> splits = {};
    bool isPaused = false;
};

/// The title, the score and the best, and a line of notes under them.
class PlayHeader : public QWidget {
    Q_OBJECT

public:
    enum class Form : std::uint8_t { Row, Column };

    /// From here on, a sprint's end is felt.
    static constexpr std::chrono::seconds lastSeconds{10};
    /// At scale 1. Above the score it is clear, for points to float into.
    static constexpr int naturalHeight = 116;
    static constexpr int naturalColumnHeight = 196;

    PlayHeader(const Settings& settings, QWidget* parent);

    void setForm(Form form);
    void showStatus(const PlayStatus& status);
    /// Holds the next status back for a moment, so that the tiles' first frame does not wait for text.
    void announceMove(Score gained);
    /// Puts a badge in the place of the notes for a moment, and returns its words.
    QString celebrate(const Celebration& celebration);
    /// For each of the last seconds. It returns its words too.
    QString countDown(std::chrono::seconds left);
    void dismissBadges();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showTexts();
    void arrange();
    void followBadges();

    const Settings& m_settings;
    Heading* m_heading;
    StatBox* m_score;
    StatBox* m_best;
    NoteLine* m_notes;
    FloatingPoints* m_points;
    MomentBadge* m_tileBadge;
    MomentBadge* m_bestBadge;
    Form m_form = Form::Row;
    PlayStatus m_status;
    Score m_gained;
    OneShot m_afterFirstFrame{16, Qt::PreciseTimer}; // At 60 Hz the points then share the tiles' frames.
};

} // namespace twenty48::ui
