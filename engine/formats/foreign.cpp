#include "engine/formats/foreign.h"

namespace twenty48::formats {

Rules gnomeRules(Size size)
{
    Rules rules = Rules::classic(size);
    rules.foursPercent = 0;
    return rules;
}

Setup importedSetup(const Position& start, const Rules& rules, Origin origin, std::string_view moves)
{
    std::uint64_t digest = start.score.points();
    const std::string board = toText(start.board);
    for (const std::string_view part : {std::string_view(board), moves}) {
        for (const char byte : part)
            digest = Random(Seed{digest ^ static_cast<unsigned char>(byte)}).next();
    }
    Setup setup = Setup::typed(start.board, rules, Seed{digest});
    setup.start.score = start.score;
    setup.origin = origin;
    return setup;
}

} // namespace twenty48::formats
