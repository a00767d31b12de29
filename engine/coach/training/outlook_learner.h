#pragma once

#include "engine/coach/core/simple_players.h"
#include "engine/coach/training/model.h"

#include <vector>

namespace twenty48::coach {

/// Learns the weights of an `OutlookNetwork` by watching a crowd of fallible players. Most follow the lessons, each
/// with some forgotten, and take the network's advice now and then. The others have no corner, and only make room.
class OutlookLearner final : public Learner {
public:
    OutlookLearner(Model& model, int ratePercent, Seed seed);

    Tally practise() override;

private:
    struct Step {
        Bitboard afterstate;
        /// The player's chance from the board that followed.
        float chanceAfter = 0;
        /// The next move was one that the player meant, so what came of it tells of this one too.
        bool isFollowed = false;
    };

    /// Who plays an episode. With no `pupil` it is one who makes room.
    struct Cast {
        const LessonPlayer* pupil = nullptr;
        int slipPercent = 0;
        int advicePercent = 0;
    };

    Bitboard dealAdvanced();
    float chanceFrom(Bitboard afterstate) const;
    double play(Bitboard board, const Cast& cast);
    void learnBackward();

    LearningTable& m_weights;
    float m_rate;
    Random m_random;
    std::vector<LessonPlayer> m_crowd;
    std::vector<Step> m_steps;
};

} // namespace twenty48::coach
