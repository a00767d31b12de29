#pragma once

#include "engine/coach/autoplay.h"
#include "engine/coach/coach.h"

#include <filesystem>
#include <map>
#include <string>

namespace twenty48::coach::bench {

/// The NAME=VALUE arguments of a benchmark.
class Settings {
public:
    /// Throws `std::invalid_argument` for an argument whose name is not among the words of `allowed`.
    Settings(std::span<const std::string> arguments, const std::string& allowed);

    std::string text(const std::string& name, const std::string& fallback) const;
    double number(const std::string& name, double fallback) const;
    std::size_t count(const std::string& name, std::size_t fallback) const;
    Level level() const;
    /// From N or RxC.
    Size size() const;
    std::filesystem::path weights() const;
    /// Where the 3x3 table is kept between runs.
    std::filesystem::path cache() const;

private:
    std::map<std::string, std::string> m_values;
};

/// Processor time of the calling thread and of the process, and time on the clock, in seconds.
double threadSeconds();
double processSeconds();
double wallSeconds();
double peakMegabytes();

/// "value (low to high)", each multiplied by `scale`.
std::string withInterval(Estimate estimate, double scale = 1, int decimals = 0);

/// How often something held.
struct Share {
    std::size_t count = 0;
    std::size_t total = 0;

    void add(bool holds)
    {
        count += holds ? 1 : 0;
        ++total;
    }
    /// In percent, with its interval and the number of cases.
    std::string text(int decimals = 0) const;
};

/// Throws unless every file that the coach has needed so far was read.
void requireWeights(const Coach& coach);

void strength(const Settings& settings);
void playouts(const Settings& settings);
void firstHint(const Settings& settings);
void exactValues(const Settings& settings);
void endgames(const Settings& settings);
void reviewTime(const Settings& settings);
void accuracyBySkill(const Settings& settings);
void accuracyOfStrongPlay(const Settings& settings);
void puzzleQuality(const Settings& settings);
void ownPuzzles(const Settings& settings);
void competence(const Settings& settings);
void confirmBlunders(const Settings& settings);
void plantBlunders(const Settings& settings);
void followAdvice(const Settings& settings);
void raceLevels(const Settings& settings);
void plantHabits(const Settings& settings);
void checkReports(const Settings& settings);
void takeHints(const Settings& settings);
void accuracyOfOpenings(const Settings& settings);
void checkOutlook(const Settings& settings);

} // namespace twenty48::coach::bench
