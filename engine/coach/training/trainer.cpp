#include "engine/coach/training/trainer.h"

#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/support/data_file.h"
#include "engine/coach/training/model.h"
#include "engine/coach/training/points_learner.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace twenty48::coach {
namespace {

using TrainingClock = std::chrono::steady_clock;

Model untrainedModel(NetworkKind kind)
{
    if (kind == NetworkKind::Outlook)
        return {.coarse = LearningTable(OutlookNetwork::weightCount), .fine = LearningTable(0)};
    const std::size_t tuples = tupleCountOf(kind);
    return {.coarse = LearningTable(tuples * coarseFeaturesPerTuple), .fine = LearningTable(tuples * featuresPerTuple)};
}

std::unique_ptr<Learner> makeLearner(const TrainingPlan& plan, Model& model, Seed seed)
{
    if (plan.kind == NetworkKind::Outlook)
        return makeOutlookLearner(model, plan.curriculum.ratePercent, seed);
    Curriculum curriculum = plan.curriculum;
    // These two deal their own late boards.
    if (plan.kind == NetworkKind::Summit || plan.kind == NetworkKind::Block) {
        curriculum.latePercent = 0;
        curriculum.untidyPercent = 0;
        curriculum.foreignPercent = plan.kind == NetworkKind::Block ? 8 : 0;
    }
    return withShapeOf(plan.kind, [&]<class Shape>(Shape) -> std::unique_ptr<Learner> {
        return std::make_unique<PointsLearner<Shape>>(model, curriculum, seed);
    });
}

std::string packed(const TrainingPlan& plan, const Model& model)
{
    switch (plan.kind) {
    case NetworkKind::FourByFour:
        return packNetwork(model, 4, plan.maxBytes.value_or(8'000'000));
    case NetworkKind::Summit:
        return packNetwork(model, 4, plan.maxBytes.value_or(1'100'000));
    case NetworkKind::ThreeByThree:
        return packNetwork(model, 0.25F, plan.maxBytes.value_or(350'000));
    case NetworkKind::ThreeByFour:
        return packNetwork(model, 2, plan.maxBytes.value_or(4'000'000));
    case NetworkKind::Block:
        return packNetwork(model, 2, plan.maxBytes.value_or(6'000'000));
    case NetworkKind::Outlook:
        break;
    }
    return packOutlook(model);
}

void runLearners(const TrainingPlan& plan, Model& model, const TrainingReport& report)
{
    constexpr std::chrono::seconds reportInterval{5};
    std::mutex mutex;
    std::condition_variable finished;
    std::uint64_t trained = model.movesTrained;
    Tally recent;

    const auto work = [&](const std::stop_token& stop, Seed seed) {
        const std::unique_ptr<Learner> learner = makeLearner(plan, model, seed);
        while (!stop.stop_requested()) {
            const Tally tally = learner->practise();
            const std::lock_guard lock(mutex);
            recent += tally;
            trained += tally.moves;
            if (trained >= plan.moves)
                break;
        }
        finished.notify_one();
    };
    // A resumed run must not deal the games that it has already seen.
    Random seeds(Seed{Random(plan.seed).next() ^ model.movesTrained});
    std::vector<std::jthread> workers;
    workers.reserve(plan.threads);
    for (unsigned thread = 0; thread < plan.threads; ++thread)
        workers.emplace_back(work, Seed{seeds.next()});

    TrainingClock::time_point lastSaved = TrainingClock::now();
    TrainingClock::time_point lastReported = lastSaved;
    for (bool goOn = true; goOn;) {
        std::unique_lock lock(mutex);
        goOn = !finished.wait_for(lock, reportInterval, [&] { return trained >= plan.moves; });
        model.movesTrained = trained;
        const Tally tally = std::exchange(recent, {});
        lock.unlock();

        const TrainingClock::time_point now = TrainingClock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(lastReported, now);
        TrainingProgress progress{model.movesTrained, static_cast<double>(tally.moves) / elapsed.count(), {}};
        if (tally.games > 0)
            progress.meanScore = tally.points / static_cast<double>(tally.games);
        if (report && !report(progress))
            goOn = false;
        if (goOn && plan.checkpoint && now - lastSaved >= plan.checkpointInterval) {
            saveCheckpoint(*plan.checkpoint, plan.kind, model);
            lastSaved = now;
        }
    }
    workers.clear();
    model.movesTrained = trained;
}

} // namespace

std::uint64_t train(const TrainingPlan& plan, const TrainingReport& report)
{
    if (plan.out)
        checkWritable(*plan.out);
    Model model = untrainedModel(plan.kind);
    if (plan.checkpoint && std::filesystem::exists(*plan.checkpoint))
        loadCheckpoint(*plan.checkpoint, plan.kind, model);
    if (model.movesTrained < plan.moves) {
        if (plan.checkpoint)
            checkWritable(*plan.checkpoint);
        runLearners(plan, model, report);
        if (plan.checkpoint)
            saveCheckpoint(*plan.checkpoint, plan.kind, model);
    }
    if (plan.out && model.movesTrained >= plan.moves)
        writeDataFile(*plan.out, weightsTitleOf(plan.kind), packed(plan, model));
    return model.movesTrained;
}

} // namespace twenty48::coach
