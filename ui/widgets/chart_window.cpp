#include "ui/widgets/chart_window.h"

#include <algorithm>
#include <cmath>

namespace twenty48::ui {

ChartWindow::ChartWindow(std::size_t length) : m_whole(std::max(0.0, static_cast<double>(length) - 1)), m_span(m_whole)
{
}

std::size_t ChartWindow::first() const
{
    return static_cast<std::size_t>(std::round(m_start));
}

std::size_t ChartWindow::last() const
{
    return static_cast<std::size_t>(std::round(m_start + m_span));
}

bool ChartWindow::shows(std::size_t index) const
{
    return index >= first() && std::min(index, static_cast<std::size_t>(m_whole)) <= last();
}

double ChartWindow::shareAt(double index) const
{
    if (count() == 1)
        return 0.5;
    return std::clamp((index - static_cast<double>(first())) / static_cast<double>(count() - 1), 0.0, 1.0);
}

double ChartWindow::indexAt(double share) const
{
    return static_cast<double>(first()) + std::clamp(share, 0.0, 1.0) * static_cast<double>(count() - 1);
}

void ChartWindow::zoom(double factor, double about)
{
    const double share = shareAt(about);
    m_span = std::max(m_span / factor, fewestValues);
    if (m_span > m_whole - 0.5) // Or rounding could leave it zoomed by a hair.
        m_span = m_whole;
    moveTo(about - share * m_span);
}

void ChartWindow::bringIntoView(double index)
{
    if (!shows(static_cast<std::size_t>(index)))
        centreOn(index);
}

void ChartWindow::moveTo(double start)
{
    m_start = std::clamp(start, 0.0, m_whole - m_span);
}

} // namespace twenty48::ui
