#pragma once

#include "engine/coach/endgame/ready_formations.h"
#include "engine/coach/practice/endgame_attempt.h"
#include "engine/coach/review.h"
#include "ui/review/move_note.h"
#include "ui/settings.h"
#include "ui/widgets/button.h"

#include <QMenu>

class QProgressBar;

namespace twenty48::ui {

/// The choice of an endgame: a ready one, or one from the walls of the board in hand. Fill it as it is about to show.
class EndgameMenu : public QMenu {
    Q_OBJECT

public:
    struct State {
        Board board;
        Rules rules;
        std::optional<coach::Formation> chosen;
        std::function<coach::EndgameRecord(const coach::Formation&)> recordOf;
        std::uintmax_t cachedBytes = 0;
    };

    using QMenu::QMenu;

    void fill(const State& state);

signals:
    void readyChosen(const twenty48::coach::ReadyFormation& ready);
    void wallsChosen(const twenty48::coach::Formation& formation);
    void noneChosen();
    void clearRequested();

private:
    void addReady(coach::ReadyFormation::Shape shape, const State& state);
    void addWalls(const State& state);
};

/// The trainer's part of the analysis page. Until an endgame is chosen it is one button.
class EndgamePanel : public QWidget {
    Q_OBJECT

public:
    /// What its main button does.
    enum class Offer : std::uint8_t { None, Solve, Test, TestAgain, Stop };

    struct State {
        bool hasEndgame = false;
        Offer offer = Offer::None;
        MoveComment comment = {};
        /// The goodness of fit so far.
        QString standing = {};
        QStringList slips = {};
        QString record = {};
        bool hasTable = false;
        /// Those that are kept of this formation.
        int mistakes = 0;
    };

    EndgamePanel(const Settings& settings, QWidget* parent);

    void showState(State state);
    void showSolve(const QString& name, double done, std::optional<int> secondsLeft);
    void hideSolve() { m_solve->hide(); }
    /// Scrolls to it, once the page has been laid out.
    void reveal();

    EndgameMenu& menu() { return *m_menu; }

signals:
    void accepted(twenty48::ui::EndgamePanel::Offer offer);
    void randomTestRequested();
    void drillRequested();
    /// By its place in `State::slips`.
    void slipPicked(int index);
    void cancelRequested();

private:
    void refresh();

    const Settings& m_settings;
    State m_state;
    QLabel* m_standing;
    MoveNote* m_note;
    QWidget* m_solve;
    QLabel* m_solveText;
    QProgressBar* m_solveBar;
    Button* m_cancel;
    Button* m_accept;
    Button* m_random;
    Button* m_drill;
    Button* m_choose;
    EndgameMenu* m_menu;
    QLabel* m_slips;
    QLabel* m_record;
};

} // namespace twenty48::ui
