#pragma once

#include <QLabel>

#include <vector>

namespace twenty48::ui {

/// A horizontal bar chart.
class BarList : public QLabel {
public:
    struct Bar {
        QString label;
        /// 0 to 1.
        double length = 0;
        QString figure;
        QColor colour;
    };

    BarList(QString name, QWidget* parent);

    const std::vector<Bar>& bars() const { return m_bars; }
    void setBars(std::vector<Bar> bars);
    /// Sets the rows closer together.
    void setTight(bool tight);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const;

    QString m_name;
    std::vector<Bar> m_bars;
    bool m_tight = false;
};

} // namespace twenty48::ui
