#pragma once

#include <cstdint>

namespace twenty48::coach {

/// Work done by a learner. Only games played from a fresh deal to the end, with no slips, count as games.
struct Tally {
    std::uint64_t moves = 0;
    std::uint64_t games = 0;
    double points = 0;

    Tally& operator+=(const Tally& other)
    {
        moves += other.moves;
        games += other.games;
        points += other.points;
        return *this;
    }
};

/// One thread's share of training.
class Learner {
public:
    virtual ~Learner() = default;

    /// Plays one episode and learns from it.
    virtual Tally practise() = 0;
};

} // namespace twenty48::coach
