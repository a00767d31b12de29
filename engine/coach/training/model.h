#pragma once

#include "engine/coach/evaluation/network.h"
#include "engine/coach/support/machine.h"

#include <atomic>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <string>

namespace twenty48::coach {

/// Weights under temporal-coherence learning: each moves fast while its errors agree in sign, and settles once they
/// cancel. Threads share a table without locks, since a lost update now and then does no harm.
class LearningTable {
public:
    struct Errors {
        float sum;
        float absoluteSum;
    };

    explicit LearningTable(std::size_t size) : m_weights(size), m_errors(size) {}

    std::size_t size() const { return m_weights.size(); }
    float weight(std::size_t index) const { return read(m_weights[index]); }
    Errors errors(std::size_t index) const { return {read(m_errors[index].sum), read(m_errors[index].absoluteSum)}; }

    void prefetchWeight(std::size_t index) const { __builtin_prefetch(&m_weights[index]); }
    void prefetchErrors(std::size_t index) const { __builtin_prefetch(&m_errors[index]); }

    void set(std::size_t index, float newWeight, Errors newErrors)
    {
        write(m_weights[index], newWeight);
        write(m_errors[index].sum, newErrors.sum);
        write(m_errors[index].absoluteSum, newErrors.absoluteSum);
    }

    void learn(std::size_t index, float error)
    {
        // The tiny term makes the rate 1 for a weight that has seen no error yet.
        constexpr float tiny = 1e-12F;
        const Errors seen = errors(index);
        const float rate = (std::abs(seen.sum) + tiny) / (seen.absoluteSum + tiny);
        set(index, weight(index) + rate * error, {seen.sum + error, seen.absoluteSum + std::abs(error)});
    }

private:
    static float read(const float& value)
    {
        return std::atomic_ref(const_cast<float&>(value)).load(std::memory_order_relaxed);
    }
    static void write(float& place, float value) { std::atomic_ref(place).store(value, std::memory_order_relaxed); }

    LargeArray<float> m_weights;
    LargeArray<Errors> m_errors;
};

/// All that training learns: a weight for each feature, and one for its first four cells.
struct Model {
    LearningTable coarse;
    LearningTable fine;
    std::uint64_t movesTrained = 0;
};

/// Throws `DataFileError`.
void saveCheckpoint(const std::filesystem::path& path, NetworkKind kind, const Model& model);

/// Fills an untrained `model` of the right size. Throws `DataFileError`.
void loadCheckpoint(const std::filesystem::path& path, NetworkKind kind, Model& model);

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

/// Learns the weights of an `OutlookNetwork` by watching a crowd of fallible players. Most follow the lessons, each
/// with some forgotten, and take the network's advice now and then. The others have no corner, and only make room.
std::unique_ptr<Learner> makeOutlookLearner(Model& model, int ratePercent, Seed seed);

/// The body of the file that `Network` reads, in at most `maxBytes`. Weights count in steps of `unit` points.
/// Throws `DataFileError` if not even an empty network fits.
std::string packNetwork(const Model& model, float unit, std::size_t maxBytes);

/// The body of the file that `OutlookNetwork` reads.
std::string packOutlook(const Model& model);

} // namespace twenty48::coach
