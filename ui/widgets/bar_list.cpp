#include "ui/widgets/bar_list.h"

#include "ui/style/paint.h"

namespace twenty48::ui {

BarList::BarList(QString name, QWidget* parent) : QLabel(parent), m_name(std::move(name))
{
    setAccessibleName(m_name);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void BarList::setBars(std::vector<Bar> bars)
{
    m_bars = std::move(bars);
    QStringList spoken{m_name};
    for (const Bar& bar : m_bars)
        spoken << bar.label + ": " + bar.figure;
    setAccessibleName(spoken.join(". "));
    updateGeometry();
    update();
}

void BarList::setTight(bool tight)
{
    if (std::exchange(m_tight, tight) != tight)
        updateGeometry();
}

int BarList::rowHeight() const
{
    return em(this) * (m_tight ? 3 : 4) / 2;
}

QSize BarList::sizeHint() const
{
    return {em(this) * 14, rowHeight() * static_cast<int>(m_bars.size())};
}

void BarList::paintEvent(QPaintEvent* /*event*/)
{
    const int unit = em(this);
    const QFont labelFont = sized(font(), unit * 0.95, QFont::DemiBold);
    const QFont figureFont = sized(font(), unit * 0.95);
    int labelWidth = unit * 3;
    int figureWidth = qRound(width() * 0.2);
    for (const Bar& bar : m_bars) {
        labelWidth = std::max(labelWidth, QFontMetrics(labelFont).horizontalAdvance(bar.label));
        figureWidth = std::max(figureWidth, QFontMetrics(figureFont).horizontalAdvance(bar.figure));
    }

    QPainter painter(this);
    const int inset = showsFocus(this) ? 6 : 0;
    if (inset > 0)
        drawFocusRing(painter, rect(), palette().highlight().color());
    QRectF row(inset, 0, width() - inset * 2, rowHeight());
    for (const Bar& bar : m_bars) {
        drawLabel(painter, row, Qt::AlignVCenter, labelFont, palette().text().color(), bar.label);
        drawLabel(painter, row, Qt::AlignVCenter | Qt::AlignRight, figureFont, palette().placeholderText().color(),
                  bar.figure);
        QRectF track(row.x() + labelWidth + unit, row.center().y() - 4,
                     row.width() - labelWidth - figureWidth - unit * 2, 8);
        drawPanel(painter, track, palette().button().color(), palette(), 4);
        track.setWidth(std::max(track.height(), track.width() * bar.length));
        if (bar.length > 0)
            drawPanel(painter, track, bar.colour, palette(), 4);
        row.translate(0, row.height());
    }
}

} // namespace twenty48::ui
