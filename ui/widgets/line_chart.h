#pragma once

#include <QLabel>

#include <optional>
#include <vector>

namespace twenty48::ui {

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
        /// From the top edge to the bottom one, evenly spaced, each with a line.
        QStringList axisLabels = {};
        std::vector<Flag> flags = {};
    };

    LineChart(const QString& name, QWidget* parent);

    const Series& series() const { return m_series; }
    void setSeries(Series series);
    void setPlayhead(std::size_t index);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// By a click or a drag.
    void picked(std::size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QFont labelFont() const;
    QRectF panelRect() const;
    QRectF plotRect() const;
    QPointF pointAt(double index, double value) const;
    QPolygonF line() const;
    void drawLabels(QPainter& painter) const;
    void drawAxis(QPainter& painter) const;
    void drawFlags(QPainter& painter) const;

    Series m_series;
    std::optional<std::size_t> m_playhead;
};

} // namespace twenty48::ui
