#pragma once

#include "engine/coach/evaluation/tuples.h"
#include "engine/coach/training/model.h"

#include <vector>

namespace twenty48::coach {

/// Learns the weights of an `OutlookNetwork`, on the boards of every kind of player from random to tidy.
class OutlookLearner final : public Learner {
public:
    OutlookLearner(Model& model, Seed seed) : m_weights(model.coarse), m_random(seed) {}

    Tally practise() override;

private:
    struct Step {
        Bitboard afterstate;
        /// The fallible player's chance from the board that followed.
        float chanceAfter;
        /// Whether this step was the best move.
        bool best;
    };

    Bitboard dealAdvanced();
    float chanceFrom(Bitboard afterstate) const;
    double play(Bitboard board, int slipPercent);
    void learnBackward();

    LearningTable& m_weights;
    Random m_random;
    std::vector<Step> m_steps;
};

} // namespace twenty48::coach
