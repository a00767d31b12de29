#include "ui/widgets/line_chart.h"

#include "ui/style/paint.h"
#include "ui/style/theme.h"

#include <QLocale>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace twenty48::ui {
namespace {

QColor gridColour(const QPalette& palette)
{
    return blend(palette.button().color(), palette.text().color(), 0.12F);
}

} // namespace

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

void ChartWindow::moveTo(double start)
{
    m_start = std::clamp(start, 0.0, m_whole - m_span);
}

LineChart::LineChart(const QString& name, QWidget* parent) : QLabel(parent)
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void LineChart::setSeries(Series series)
{
    if (series.length != m_series.length)
        m_window = ChartWindow(series.length);
    m_series = std::move(series);
    updateGeometry();
    update();
}

void LineChart::setPlayhead(std::size_t index)
{
    if (std::exchange(m_playhead, index) != index && !m_window.shows(index))
        m_window.centreOn(static_cast<double>(index));
    update();
}

void LineChart::zoom(double factor)
{
    const auto playhead = static_cast<double>(m_playhead.value_or(0));
    m_window.zoom(factor, playhead);
    m_window.centreOn(playhead);
    update();
    emit zoomed();
}

QSize LineChart::sizeHint() const
{
    return {em(this) * 14, em(this) * 10};
}

QFont LineChart::labelFont() const
{
    return sized(font(), em(this) * 0.85);
}

QFont LineChart::flagFont() const
{
    return sized(font(), em(this) * 0.72, QFont::Bold);
}

QRectF LineChart::panelRect() const
{
    return QRectF(rect()).adjusted(0, 0, 0, m_series.flags.empty() ? 0 : -em(this) * 1.6);
}

QRectF LineChart::plotRect() const
{
    const int band = m_series.topLabel.isEmpty() ? 12 : em(this) * 7 / 4;
    return panelRect().adjusted(10, band, -10, -band);
}

QPointF LineChart::pointAt(double index, double value) const
{
    const QRectF plot = plotRect();
    return {plot.x() + plot.width() * m_window.shareAt(index), plot.bottom() - plot.height() * value};
}

double LineChart::indexAt(qreal x) const
{
    return m_window.indexAt((x - plotRect().x()) / plotRect().width());
}

QPolygonF LineChart::line() const
{
    // Values that share two pixels are averaged, so a long series draws as quickly as a short one.
    const std::span<const float> values = m_series.values;
    const std::size_t end = std::min(values.size(), m_window.last() + 1);
    const std::size_t run = 1 + m_window.count() * 2 / static_cast<std::size_t>(std::max(1, width()));
    QPolygonF points;
    for (std::size_t first = m_window.first(); first < end; first += run) {
        const std::span<const float> part = values.subspan(first, std::min(run, end - first));
        const auto count = static_cast<double>(part.size());
        points << pointAt(static_cast<double>(first) + (count - 1) / 2, std::reduce(part.begin(), part.end()) / count);
    }
    return points;
}

std::vector<std::pair<const LineChart::Flag*, QRectF>> LineChart::placeFlags() const
{
    const qreal top = panelRect().bottom() + em(this) * 0.3;
    qreal freeUpTo = width();
    std::vector<std::pair<const Flag*, QRectF>> placed;
    for (const Flag& flag : m_series.flags | std::views::reverse) {
        const qreal x = pointAt(static_cast<double>(flag.index), 0).x();
        const qreal wide = QFontMetrics(flagFont()).horizontalAdvance(flag.text) + em(this) * 0.7;
        const QRectF chip(std::min(x - wide / 2, width() - wide), top, wide, height() - top);
        if (!m_window.shows(flag.index) || chip.right() > freeUpTo)
            continue;
        freeUpTo = chip.left() - 3;
        placed.emplace_back(&flag, chip);
    }
    return placed;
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

void LineChart::drawFlags(QPainter& painter) const
{
    painter.setFont(flagFont());
    for (const auto& [flag, chip] : placeFlags()) {
        const qreal x = pointAt(static_cast<double>(flag->index), 0).x();
        painter.fillRect(QRectF(x - 0.5, plotRect().top(), 1, chip.top() - plotRect().top()), gridColour(palette()));
        drawPanel(painter, chip, flag->colour, palette(), 4);
        painter.setPen(textColourOn(flag->colour));
        painter.drawText(chip, Qt::AlignCenter, flag->text);
    }
}

void LineChart::drawMarkers(QPainter& painter) const
{
    const auto isInView = [this](const Marker& marker) {
        return marker.index < m_series.values.size() && m_window.shows(marker.index);
    };
    const auto draw = [&](const std::vector<Marker>& markers, qreal radius) {
        for (const Marker& marker : markers | std::views::filter(isInView)) {
            painter.setBrush(marker.colour);
            painter.drawEllipse(pointAt(static_cast<double>(marker.index), m_series.values[marker.index]), radius,
                                radius);
        }
    };
    painter.setPen(QPen(palette().button().color(), 1.5));
    if (std::ranges::count_if(m_series.smallMarkers, isInView) <= width() / 16)
        draw(m_series.smallMarkers, 3.5);
    draw(m_series.markers, 5);
}

/// A bar like a scroll bar under the plot, and the first and last number over it.
void LineChart::drawWindow(QPainter& painter) const
{
    const QRectF plot = plotRect();
    const qreal unit = plot.width() / static_cast<qreal>(m_series.length);
    const qreal wide = std::max(6.0, unit * static_cast<qreal>(m_window.count()));
    const qreal left = std::min(plot.x() + unit * static_cast<qreal>(m_window.first()), plot.right() - wide);
    painter.setPen(Qt::NoPen);
    painter.setBrush(gridColour(palette()));
    painter.drawRoundedRect(QRectF(plot.x(), plot.bottom() + 5, plot.width(), 3), 1.5, 1.5);
    painter.setBrush(palette().highlight());
    painter.drawRoundedRect(QRectF(left, plot.bottom() + 5, wide, 3), 1.5, 1.5);
    painter.setFont(labelFont());
    painter.setPen(palette().placeholderText().color());
    const QRectF area(plot.x(), 0, plot.width(), plot.top() + 1);
    painter.drawText(area, Qt::AlignVCenter | Qt::AlignLeft, QLocale().toString(qulonglong{m_window.first() + 1}));
    painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, QLocale().toString(qulonglong{m_window.last() + 1}));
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
    if (m_playhead && m_window.shows(*m_playhead))
        painter.fillRect(
            QRectF(pointAt(static_cast<double>(*m_playhead), 0).x() - 0.75, 1, 1.5, panelRect().height() - 2),
            palette().placeholderText());
    drawMarkers(painter);
    if (isZoomed())
        drawWindow(painter);
}

void LineChart::mousePressEvent(QMouseEvent* event)
{
    for (const auto& [flag, chip] : placeFlags()) {
        if (chip.contains(event->position())) {
            emit picked(flag->index);
            return;
        }
    }
    mouseMoveEvent(event);
}

void LineChart::mouseMoveEvent(QMouseEvent* event)
{
    if (m_series.length > 0 && event->buttons().testFlag(Qt::LeftButton))
        emit picked(static_cast<std::size_t>(qRound64(indexAt(event->position().x()))));
}

void LineChart::wheelEvent(QWheelEvent* event)
{
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    if (m_allowsZoom && event->modifiers().testFlag(Qt::ControlModifier)) {
        m_window.zoom(std::pow(1.5, notches), indexAt(event->position().x()));
        emit zoomed();
    } else if (isZoomed()) {
        m_window.pan(-notches / 8);
    } else {
        event->ignore();
    }
    update();
}

} // namespace twenty48::ui
