#pragma once

#include "app/desktop/services.h"
#include "ui/play/play_page.h"

namespace twenty48::app {

/// Gives a game its rival, keeps that in a note with the game, and plays the rival's moves beside the board.
class RaceController : public QObject {
    Q_OBJECT

public:
    RaceController(const Services& app, ui::PlayPage& page);

    /// Starts the game of a friend, for which `Race::canShareTiles` holds.
    void raceFriend(const Game& theirs);
    /// Gives the game on the board the rival of the preferences, unless it is a race with a friend.
    void takeChosenRival();
    /// Nothing unless the game on the board is over, had a rival, and is not the coach's.
    std::optional<RaceResult> result() const;

signals:
    /// The rival's game is known. A computer's comes a moment after the player's begins.
    void rivalReady();

private:
    /// Empty if the game on the board can have no such rival.
    QJsonObject noteFor(Rival rival) const;
    void findRival();
    void keep(const QJsonObject& note);
    void meet(const QJsonObject& note);
    void begin(Game theirs);
    void playAgain();
    void showRace();

    const Services& m_app;
    ui::PlayPage& m_page;
    Rival m_rival = Rival::None;
    std::optional<Race> m_race;
    ui::OneShot m_nextLook{this, &RaceController::showRace, 0, Qt::PreciseTimer};
    Worker m_worker;
};

} // namespace twenty48::app
