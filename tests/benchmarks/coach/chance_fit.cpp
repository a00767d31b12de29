#include "tests/benchmarks/coach/chance_fit.h"

#include <cstdio>

namespace twenty48::coach::bench {

ChanceModel fitChanceModel(std::span<const Observation> observations)
{
    constexpr int steps = 20'000'000;
    constexpr float firstRate = 0.004F;
    constexpr float pull = 2e-4F;
    Random random(Seed{1});
    ChanceModel model{};
    for (ChanceMeasures& weights : model.toHidden) {
        for (float& weight : weights)
            weight = static_cast<float>(random.below(1001) - 500) / 1000;
    }
    for (int step = 0; step < steps; ++step) {
        const auto& [measures, happened] = observations[random.below(static_cast<int>(observations.size()))];
        const float rate = firstRate * static_cast<float>(steps - step) / static_cast<float>(steps);
        const ChanceModel::Hidden hidden = model.hiddenOf(measures);
        const float error = (happened ? 1.F : 0.F) - model.chanceOf(measures, hidden);
        const auto descend = [&](std::span<float> weights, std::span<const float> inputs, float slope) {
            for (std::size_t index = 0; index < weights.size(); ++index)
                weights[index] += rate * (slope * inputs[index] - pull * weights[index]);
        };
        for (std::size_t unit = 0; unit < hidden.size(); ++unit)
            descend(model.toHidden[unit], measures, error * model.fromHidden[unit] * (1 - hidden[unit] * hidden[unit]));
        descend(model.fromHidden, hidden, error);
        descend(model.direct, measures, error);
    }
    return model;
}

void printModel(const char* name, const ChanceModel& model)
{
    const auto printRow = [](std::span<const float> weights) {
        for (const float& weight : weights)
            std::printf("%s%.3fF", &weight == weights.data() ? "{" : ", ", weight);
        std::printf("},\n");
    };
    std::printf("inline constexpr ChanceModel %s{\n", name);
    printRow(model.direct);
    std::printf("{{\n");
    for (const ChanceMeasures& weights : model.toHidden)
        printRow(weights);
    std::printf("}},\n");
    printRow(model.fromHidden);
    std::printf("};\n\n");
}

} // namespace twenty48::coach::bench
