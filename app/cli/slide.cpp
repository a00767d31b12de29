#include "app/cli/commands.h"

#include "app/cli/input.h"
#include "app/cli/json.h"
#include "engine/move.h"

namespace twenty48::cli {
namespace {

QJsonObject answerSlide(const QJsonObject& request)
{
    const Board board = boardFromJson(request["board"]);
    Transitions transitions;
    const Slid slid = slide(board, directionFromJson(request["move"]), Scoring::Sum, &transitions);
    return {{"board", toJson(slid.board)},
            {"moved", slid.moved},
            {"gained", toJson(slid.gained)},
            {"over", isStuck(board)},
            {"transitions", toJson(transitions)}};
}

} // namespace

const Command slideCommand{
    .name = "slide",
    .summary = R"(Answer lines of {"board", "move"} with the slide, without a new tile.)",
    .run = [](const QCommandLineParser&) { return answerStream(answerSlide); },
};

} // namespace twenty48::cli
