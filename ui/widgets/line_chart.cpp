#include "ui/widgets/line_chart.h"

#include "ui/style/paint.h"
#include "ui/style/theme.h"

#include <QMouseEvent>

#include <numeric>

namespace twenty48::ui {

LineChart::LineChart(const QString& name, QWidget* parent) : QLabel(parent)
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void LineChart::setSeries(Series series)
{
    m_series = std::move(series);
    update();
}

void LineChart::setPlayhead(std::size_t index)
{
    m_playhead = index;
    update();
}

QSize LineChart::sizeHint() const
{
    return {em(this) * 14, em(this) * (m_series.topLabel.isEmpty() ? 7 : 10)};
}

QRectF LineChart::plotRect() const
{
    const int band = m_series.topLabel.isEmpty() ? 9 : em(this) * 7 / 4;
    return QRectF(rect()).adjusted(10, band, -10, -band);
}

QPointF LineChart::pointAt(double index, double value) const
{
    const QRectF plot = plotRect();
    const double along = m_series.length > 1 ? std::min(1.0, index / static_cast<double>(m_series.length - 1)) : 0.5;
    return {plot.x() + plot.width() * along, plot.bottom() - plot.height() * value};
}

QPolygonF LineChart::line() const
{
    // Values that share two pixels are averaged, so a long series draws as quickly as a short one.
    const std::span<const float> values = m_series.values;
    const std::size_t run = 1 + m_series.length * 2 / static_cast<std::size_t>(std::max(1, width()));
    QPolygonF points;
    for (std::size_t first = 0; first < values.size(); first += run) {
        const std::span<const float> part = values.subspan(first, std::min(run, values.size() - first));
        const auto count = static_cast<double>(part.size());
        points << pointAt(static_cast<double>(first) + (count - 1) / 2, std::reduce(part.begin(), part.end()) / count);
    }
    return points;
}

void LineChart::drawLabels(QPainter& painter) const
{
    const QRectF area = QRectF(rect()).adjusted(10, 5, -10, -5);
    painter.setFont(sized(font(), em(this) * 0.85));
    painter.setPen(palette().placeholderText().color());
    if (m_series.values.empty()) {
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, m_series.emptyText);
        return;
    }
    painter.drawText(area, Qt::AlignTop | Qt::AlignLeft, m_series.topLabel);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, m_series.startLabel);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, m_series.endLabel);
}

void LineChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor surface = palette().button().color();
    const QColor accent = palette().highlight().color();
    drawPanel(painter, rect(), surface, palette());
    if (showsFocus(this))
        drawFocusRing(painter, rect(), accent);
    drawLabels(painter);
    const QPolygonF points = line();
    if (points.isEmpty())
        return;

    const QRectF plot = plotRect();
    if (!m_series.topLabel.isEmpty())
        painter.fillRect(QRectF(plot.x(), plot.y(), plot.width(), 1), blend(surface, palette().text().color(), 0.12F));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(surface, accent, 0.16F));
    painter.drawPolygon(QPolygonF(points)
                        << QPointF(points.last().x(), plot.bottom()) << QPointF(points.first().x(), plot.bottom()));
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    if (m_playhead)
        painter.fillRect(QRectF(pointAt(static_cast<double>(*m_playhead), 0).x() - 0.75, 1, 1.5, height() - 2),
                         palette().placeholderText());
    painter.setPen(QPen(surface, 1.5));
    for (const Marker& marker : m_series.markers) {
        painter.setBrush(marker.colour);
        painter.drawEllipse(pointAt(static_cast<double>(marker.index), m_series.values[marker.index]), 5, 5);
    }
}

void LineChart::mousePressEvent(QMouseEvent* event)
{
    const QRectF plot = plotRect();
    const double along = std::clamp((event->position().x() - plot.x()) / plot.width(), 0.0, 1.0);
    if (m_series.length > 0)
        emit picked(static_cast<std::size_t>(qRound64(along * static_cast<double>(m_series.length - 1))));
}

void LineChart::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        mousePressEvent(event);
}

} // namespace twenty48::ui
