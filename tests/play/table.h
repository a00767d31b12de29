#pragma once

#include "app/play/session.h"
#include "app/storage/library.h"
#include "engine/move.h"

#include <QTemporaryDir>

namespace twenty48::testing {

/// Right ends the game whatever tile comes, while Up lines up a run of merges.
inline constexpr std::string_view blunderBoard = "8 16 32 0/64 128 8 64/256 16 64 8/512 1024 128 64";
inline constexpr Direction blunderMove = Direction::Right;

/// Plays the first legal move, `moves` times or until the game is over.
inline void playMoves(app::Session& session, int moves)
{
    for (; moves > 0 && !session.game().isOver(); --moves)
        session.play(
            *std::ranges::find_if(allDirections, [&](Direction way) { return canMove(session.game().board(), way); }));
}

/// Puts the position on the board as a game of the player's own, which counts as a set-up one does not.
inline void startRanked(app::Session& session, const Board& board, Seed seed = Seed{1})
{
    session.open({Game(Setup::typed(board, Rules::classic(board.size()), seed))}, app::Session::Owner::Player);
}

/// A session on a scratch library, in a seeded game.
struct Table {
    Table()
    {
        restart();
        session->start(Setup::dealt({}, Seed{1}));
    }

    void restart()
    {
        session.reset();
        library.emplace(folder.path());
        session.emplace(library->games);
    }

    const Game& game() const { return session->game(); }
    void play(int moves) { playMoves(*session, moves); }

    QTemporaryDir folder;
    std::optional<app::Library> library;
    std::optional<app::Session> session;
};

} // namespace twenty48::testing
