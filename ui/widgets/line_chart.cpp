#include "ui/widgets/line_chart.h"

#include "ui/style/paint.h"
#include "ui/style/theme.h"

#include <QMouseEvent>

#include <numeric>
#include <ranges>

namespace twenty48::ui {
namespace {

QColor gridColour(const QPalette& palette)
{
    return blend(palette.button().color(), palette.text().color(), 0.12F);
}

} // namespace

LineChart::LineChart(const QString& name, QWidget* parent) : QLabel(parent)
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void LineChart::setSeries(Series series)
{
    m_series = std::move(series);
    updateGeometry();
    update();
}

void LineChart::setPlayhead(std::size_t index)
{
    m_playhead = index;
    update();
}

QSize LineChart::sizeHint() const
{
    return {em(this) * 14, em(this) * 10};
}

QFont LineChart::labelFont() const
{
    return sized(font(), em(this) * (m_series.axisLabels.isEmpty() ? 0.85 : 0.75));
}

QRectF LineChart::panelRect() const
{
    return QRectF(rect()).adjusted(0, 0, 0, m_series.flags.empty() ? 0 : -em(this) * 1.6);
}

QRectF LineChart::plotRect() const
{
    const int band = m_series.topLabel.isEmpty() ? 12 : em(this) * 7 / 4;
    const int axis = m_series.axisLabels.isEmpty()
                         ? 0
                         : QFontMetrics(labelFont()).horizontalAdvance(m_series.axisLabels.first()) + 4;
    return panelRect().adjusted(10 + axis, band, -10, -band);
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
    painter.setFont(labelFont());
    painter.setPen(palette().placeholderText().color());
    if (m_series.values.empty()) {
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, m_series.emptyText);
        return;
    }
    painter.drawText(area, Qt::AlignTop | Qt::AlignLeft, m_series.topLabel);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, m_series.startLabel);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, m_series.endLabel);
}

void LineChart::drawAxis(QPainter& painter) const
{
    const QRectF plot = plotRect();
    const QStringList& labels = m_series.axisLabels;
    for (qsizetype index = 0; index < labels.size(); ++index) {
        const qreal y =
            std::round(plot.top() + plot.height() * static_cast<qreal>(index) / static_cast<qreal>(labels.size() - 1));
        painter.drawText(QRectF(0, y - em(this), plot.left() - 5, 2 * em(this)), Qt::AlignRight | Qt::AlignVCenter,
                         labels[index]);
        painter.fillRect(QRectF(plot.x(), y, plot.width(), 1), gridColour(palette()));
    }
}

void LineChart::drawFlags(QPainter& painter) const
{
    painter.setFont(sized(font(), em(this) * 0.72, QFont::Bold));
    const qreal top = panelRect().bottom() + em(this) * 0.3;
    qreal freeUpTo = width();
    for (const Flag& flag : m_series.flags | std::views::reverse) {
        const qreal x = pointAt(static_cast<double>(flag.index), 0).x();
        const qreal wide = painter.fontMetrics().horizontalAdvance(flag.text) + em(this) * 0.7;
        const QRectF chip(std::min(x - wide / 2, width() - wide), top, wide, height() - top);
        if (chip.right() > freeUpTo)
            continue;
        freeUpTo = chip.left() - 3;
        painter.fillRect(QRectF(x - 0.5, plotRect().top(), 1, top - plotRect().top()), gridColour(palette()));
        drawPanel(painter, chip, flag.colour, palette(), 4);
        painter.setPen(textColourOn(flag.colour));
        painter.drawText(chip, Qt::AlignCenter, flag.text);
    }
}

void LineChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor surface = palette().button().color();
    const QColor accent = palette().highlight().color();
    drawPanel(painter, panelRect(), surface, palette());
    if (showsFocus(this))
        drawFocusRing(painter, panelRect(), accent);
    drawLabels(painter);
    drawAxis(painter);
    drawFlags(painter);
    const QPolygonF points = line();
    if (points.isEmpty())
        return;

    const QRectF plot = plotRect();
    if (!m_series.topLabel.isEmpty())
        painter.fillRect(QRectF(plot.x(), plot.y(), plot.width(), 1), gridColour(palette()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QColor wash = accent;
    wash.setAlphaF(0.16F);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(points)
                        << QPointF(points.last().x(), plot.bottom()) << QPointF(points.first().x(), plot.bottom()));
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    if (m_playhead)
        painter.fillRect(
            QRectF(pointAt(static_cast<double>(*m_playhead), 0).x() - 0.75, 1, 1.5, panelRect().height() - 2),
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
