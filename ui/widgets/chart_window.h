#pragma once

#include <cstddef>

namespace twenty48::ui {

/// The stretch of a series that a chart shows: at first all of it.
class ChartWindow {
public:
    /// The closest zoom.
    static constexpr double fewestValues = 24;

    explicit ChartWindow(std::size_t length = 0);

    std::size_t first() const;
    std::size_t last() const;
    std::size_t count() const { return last() - first() + 1; }
    bool isZoomed() const { return m_span < m_whole; }
    bool canZoomIn() const { return m_span > fewestValues; }
    /// An index past the end of the series counts as its last.
    bool shows(std::size_t index) const;

    /// How far along the width, 0 to 1.
    double shareAt(double index) const;
    double indexAt(double share) const;

    /// Above 1 is closer. `about` stays where it is.
    void zoom(double factor, double about);
    /// By a share of the width.
    void pan(double share) { moveTo(m_start + share * m_span); }
    void centreOn(double index) { moveTo(index - m_span / 2); }
    void bringIntoView(double index);

private:
    void moveTo(double start);

    /// These count steps from one value to the next. They are fractions, so that a trackpad's small turns add up.
    double m_whole;
    double m_span;
    double m_start = 0;
};

} // namespace twenty48::ui
