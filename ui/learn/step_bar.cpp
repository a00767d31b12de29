#include "ui/learn/step_bar.h"

#include "ui/style/paint.h"

namespace twenty48::ui {

StepBar::StepBar(std::size_t count, const Settings& settings, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_count(count)
{
    setFixedHeight(8);
}

void StepBar::showSteps(const std::set<std::size_t>& solved, std::size_t current)
{
    m_solved = solved;
    m_current = current;
    update();
}

void StepBar::paintEvent(QPaintEvent* /*event*/)
{
    constexpr qreal gap = 8;
    const Theme& theme = m_settings.theme();
    const qreal pitch = (width() + gap) / static_cast<qreal>(m_count);
    QPainter painter(this);
    for (std::size_t step = 0; step < m_count; ++step) {
        // The current one is thicker, so that it does not stand out by colour alone.
        const qreal inset = step == m_current ? 0 : 1.5;
        const QRectF dash(static_cast<qreal>(step) * pitch, inset, pitch - gap, height() - 2 * inset);
        const QColor unsolved = step == m_current ? theme.accent : theme.emptyCell;
        drawPanel(painter, dash, m_solved.contains(step) ? theme.good : unsolved, palette(), dash.height() / 2);
    }
}

} // namespace twenty48::ui
