#include "engine/setup.h"

namespace twenty48 {

Setup Setup::dealt(const Rules& rules, Seed seed)
{
    rules.validate();
    Setup setup;
    setup.rules = rules;
    setup.seed = seed;
    setup.start.board = dealStart(rules, seed);
    return setup;
}

Setup Setup::daily(std::chrono::sys_days day, const Rules& rules)
{
    Setup setup = dealt(rules, dailySeed(day));
    setup.day = day;
    return setup;
}

Setup Setup::typed(const Board& board, Rules rules, Seed seed)
{
    rules.size = board.size();
    Setup setup = dealt(rules, seed);
    setup.start.board = board;
    setup.origin = Origin::Typed;
    return setup;
}

} // namespace twenty48
