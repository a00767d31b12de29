#pragma once

#include "ui/play/header_effects.h"
#include "ui/play/hint_display.h"
#include "ui/play/play_bar.h"
#include "ui/play/play_header.h"
#include "ui/play/play_layout.h"
#include "ui/play/result_card.h"
#include "ui/play/rival_view.h"
#include "ui/shell/page.h"
#include "ui/widgets/one_shot.h"

namespace twenty48::ui {

/// The board, with the score and the buttons round it, and the result once the game is over.
class PlayPage : public Page {
    Q_OBJECT
    Q_PROPERTY(qreal reveal READ reveal WRITE setReveal)

public:
    PlayPage(Settings& settings, const Actions& actions);

    BoardView& view() { return *m_view; }
    PlayBar& bar() { return *m_bar; }
    HintDisplay& hints() { return m_hints; }
    QList<QRect> roomsForMessages() const override;
    void noteMessageAt(const QRect& place) override;

    /// For a different game.
    void showGame(const Board& board, const Rules& rules);
    void showStep(const Step& step);
    void showUndo(const Step& step);
    void showStatus(const PlayStatus& status);
    /// Nothing for no rival, or a hidden one.
    void showRace(const std::optional<RaceStatus>& race);
    void countDown(std::chrono::seconds left);
    /// For the step that won, as it begins.
    void showWinningStep();
    /// For when the merge has landed.
    void celebrate(const Celebration& celebration);
    /// The board makes room for the card, after the last step has settled. Again, it only changes the card's
    /// texts. The card of a win goes when play goes on.
    void showResult(const GameResult& result);

    /// How far the result has come in, 0 to 1.
    qreal reveal() const { return m_reveal; }
    void setReveal(qreal reveal);

signals:
    void goOnRequested();
    void nextLevelRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    void showPause();
    void speakOfPause();
    void placeRival();
    void dropResult();
    bool showsWin() const { return m_hasResult && !m_card->result().game.over; }
    void makeDirectionButtons();

    const Settings& m_settings;
    const Actions& m_actions;
    BoardView* m_view;
    PlayHeader* m_header;
    PlayBar* m_bar;
    HintDisplay m_hints;
    /// These are made when they are first needed.
    QWidget* m_directionButtons = nullptr;
    SplitsView* m_splits = nullptr;
    ResultCard* m_card = nullptr;
    RivalView* m_rival = nullptr;
    Button* m_goOn = nullptr;
    PlayLayout m_layout;
    PlayStatus m_status;
    QRect m_message;
    /// Nothing unless a move led to the board that is shown.
    std::optional<Step> m_lastStep;
    bool m_hasRival = false;
    bool m_hasResult = false;
    qreal m_reveal = 0;
    AnimationDriver m_revealing{*this};
    /// Keeps the win in view through the moves of someone who plays fast.
    OneShot m_winLinger{5000};
    bool m_movedSinceWin = false;
};

} // namespace twenty48::ui
