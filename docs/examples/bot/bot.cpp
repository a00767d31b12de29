// Plays one game greedily, asks the coach about each move, and prints the record:
//     bot > game.t48 && twenty48 game.t48

#include <engine/coach/coach.h>
#include <engine/formats/formats.h>
#include <engine/move.h>

#include <iostream>

using namespace twenty48;

namespace {

/// The move that leaves the most empty cells. Put your own idea here.
Direction chooseMove(const Board& board)
{
    Direction choice = Direction::Left;
    int mostRoom = -1;
    for (const Direction direction : allDirections) {
        const Slid slid = slide(board, direction);
        if (slid.moved && slid.board.emptyCount() > mostRoom) {
            choice = direction;
            mostRoom = slid.board.emptyCount();
        }
    }
    return choice;
}

} // namespace

int main()
{
    const coach::Coach adviser(WEIGHTS_DIR);
    Game game(Setup::dealt(Rules(), Seed{2048}));
    std::size_t agreed = 0;
    while (!game.isOver()) {
        const Direction move = chooseMove(game.board());
        if (adviser.advise(game.board(), game.rules(), coach::Level::Fast).move == move)
            ++agreed;
        game.play(move);
    }
    if (adviser.weightsState() != coach::WeightsState::Loaded) {
        std::cerr << "The coach's weights are missing or damaged: " WEIGHTS_DIR "\n";
        return 1;
    }
    std::cerr << "Scored " << game.score().points() << ". The coach agreed with " << agreed << " of "
              << game.moveCount() << " moves.\n";
    std::cout << formats::writeRecord({game});
}
