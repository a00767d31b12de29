#pragma once

#include <QLabel>

#include <cstddef>
#include <optional>
#include <vector>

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

private:
    void moveTo(double start);

    /// These count steps from one value to the next. They are fractions, so that a trackpad's small turns add up.
    double m_whole;
    double m_span;
    double m_start = 0;
};

/// Evenly spaced values as a filled line.
class LineChart : public QLabel {
    Q_OBJECT

public:
    struct Marker {
        std::size_t index = 0;
        QColor colour;
    };

    /// A small label under the chart. Where there is no room for all, the later ones win.
    struct Flag {
        std::size_t index = 0;
        QString text;
        QColor colour;
    };

    struct Series {
        /// 0 to 1.
        std::vector<float> values;
        /// How many values the width stands for; more than there are while they still arrive.
        std::size_t length = 0;
        std::vector<Marker> markers = {};
        /// What the top edge, the first value and the last one stand for.
        QString topLabel = {};
        QString startLabel = {};
        QString endLabel = {};
        /// Shown in place of a chart with no values.
        QString emptyText = {};
        std::vector<Flag> flags = {};
        /// In order. They show once few enough are in view.
        std::vector<Marker> smallMarkers = {};
    };

    LineChart(const QString& name, QWidget* parent);

    const Series& series() const { return m_series; }
    void setSeries(Series series);
    /// A zoomed chart follows it.
    void setPlayhead(std::size_t index);

    /// Ctrl and the wheel then zoom, and the wheel alone pans a zoomed chart.
    void allowZoom() { m_allowsZoom = true; }
    /// About the playhead. Above 1 is closer.
    void zoom(double factor);
    bool isZoomed() const { return m_window.isZoomed(); }
    bool canZoomIn() const { return m_window.canZoomIn(); }
    const ChartWindow& inView() const { return m_window; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// By a click or a drag.
    void picked(std::size_t index);
    void zoomed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QFont labelFont() const;
    QFont flagFont() const;
    QRectF panelRect() const;
    QRectF plotRect() const;
    QPointF pointAt(double index, double value) const;
    double indexAt(qreal x) const;
    QPolygonF line() const;
    /// The flags that are in view and have room, each with its place.
    std::vector<std::pair<const Flag*, QRectF>> placeFlags() const;
    void drawLabels(QPainter& painter) const;
    void drawFlags(QPainter& painter) const;
    void drawMarkers(QPainter& painter) const;
    void drawWindow(QPainter& painter) const;

    Series m_series;
    std::optional<std::size_t> m_playhead;
    ChartWindow m_window;
    bool m_allowsZoom = false;
};

} // namespace twenty48::ui
