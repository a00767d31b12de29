#include "tests/benchmarks/coach/graded_games.h"

#include <fstream>

namespace twenty48::coach::bench {
namespace {

/// The seed, the size and the moves decide a dealt game.
std::string fileNameOf(const Game& game)
{
    std::string moves = toText(game.setup().start.board);
    for (const Turn& turn : game.playedTurns())
        moves += letterOf(turn.direction);
    return std::to_string(static_cast<std::uint64_t>(game.setup().seed)) + '-' +
           std::to_string(std::hash<std::string>()(moves));
}

} // namespace

Grader::Grader(const Settings& settings)
    : m_coach(settings.weights(), settings.cache()),
      m_folder(settings.cache() / ("verdicts-" + std::to_string(reviewVersion)))
{
    std::filesystem::create_directories(m_folder);
}

GradedGame Grader::grade(Game game) const
{
    static_assert(std::is_trivially_copyable_v<GradedMove>);
    const std::filesystem::path path = m_folder / fileNameOf(game);
    std::vector<GradedMove> verdicts(game.moveCount());
    const auto bytes = static_cast<std::streamsize>(verdicts.size() * sizeof(GradedMove));
    if (!std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(verdicts.data()), bytes)) {
        Position position = game.setup().start;
        for (std::size_t move = 0; move < verdicts.size(); ++move) {
            verdicts[move] = judge(m_coach, game.rules(), position.board, game.turns()[move]);
            applyTurn(position, game.turns()[move], game.rules().scoring);
        }
        requireWeights(m_coach);
        std::ofstream(path, std::ios::binary).write(reinterpret_cast<const char*>(verdicts.data()), bytes);
    }
    return {std::move(game), std::move(verdicts)};
}

} // namespace twenty48::coach::bench
