#include "ui/play/splits_view.h"

#include "ui/style/paint.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

using Hundredths = std::chrono::duration<Duration::rep, std::centi>;

/// Between the times as they are shown, so that the three figures agree.
Duration gainOver(Duration best, Duration time)
{
    return std::chrono::floor<Hundredths>(best) - std::chrono::floor<Hundredths>(time);
}

} // namespace

SplitsView::SplitsView(const Settings& settings, QWidget* parent) : QWidget(parent), m_settings(settings)
{
    setObjectName("splits");
}

std::pair<QString, QString> SplitsView::textsOf(const Split& split)
{
    if (!split.time && !split.counts())
        return {split.status == Split::Status::Paused ? tr("Clock paused") : tr("Assisted"), {}};
    if (!split.time)
        return {split.best ? tr("best %1").arg(Words::hundredths(*split.best)) : QStringLiteral("–"), {}};
    if (!split.counts() || !split.best)
        return {Words::hundredths(*split.time), split.counts() ? QString() : tr("paused")};
    const Duration gain = gainOver(*split.best, *split.time);
    return {Words::hundredths(*split.time),
            QChar(gain > Duration() ? 0x2212 : '+') + Words::hundredths(std::chrono::abs(gain))};
}

void SplitsView::showSplits(const std::vector<Split>& splits)
{
    if (splits == m_splits)
        return;
    m_splits = splits;
    QStringList spoken;
    for (const Split& split : splits) {
        const auto [time, difference] = textsOf(split);
        spoken << QStringLiteral("%1: %2 %3").arg(Words::tile(split.tile), time, difference).trimmed();
    }
    setAccessibleName(spoken.join("; "));
    update();
}

void SplitsView::setRowHeight(int height)
{
    m_rowHeight = height;
    update();
}

void SplitsView::paintEvent(QPaintEvent* /*event*/)
{
    const qreal gap = std::round(m_rowHeight * 0.16);
    const int rows = std::max(1, static_cast<int>((height() + gap) / (m_rowHeight + gap)));
    const int columns = rows > 1 ? 1 : std::max(1, static_cast<int>(width() / (m_rowHeight * 5.4)));
    const QSizeF cell((width() + gap) / columns - gap, m_rowHeight);
    const QPointF pitch = rows > 1 ? QPointF(0, cell.height() + gap) : QPointF(cell.width() + gap, 0);

    QPainter painter(this);
    QPointF corner;
    const auto room = static_cast<std::size_t>(std::max(rows, columns));
    for (const Split& split : std::span(m_splits).last(std::min(room, m_splits.size()))) {
        draw(painter, split, {corner, cell});
        corner += pitch;
    }
}

void SplitsView::draw(QPainter& painter, const Split& split, const QRectF& row) const
{
    const Theme& theme = m_settings.theme();
    const qreal tall = row.height();
    const qreal pixels = std::max(11.0, tall * 0.46);
    drawPanel(painter, row, split.time ? theme.button : blend(theme.button, theme.page, 0.5F), palette(), tall * 0.24);

    const QRectF chip(row.x(), row.y(), tall * 1.6, tall);
    const QString value = Words::tile(split.tile);
    const QColor fill = split.time ? theme.tileFill(split.tile) : theme.button;
    drawPanel(painter, chip, fill, palette(), tall * 0.24);
    drawLabel(painter, chip, Qt::AlignCenter, fitted(sized(font(), pixels, QFont::Bold), value, chip.width() * 0.86),
              split.time ? textColourOn(fill) : theme.mutedText, value);

    const auto [time, difference] = textsOf(split);
    const QRectF rest = row.adjusted(chip.width() + tall * 0.24, 0, -tall * 0.24, 0);
    const QFont figures = fitted(sized(font(), pixels, QFont::Medium), time + "  " + difference, rest.width());
    const bool isLive = split.time && split.counts();
    drawLabel(painter, rest, Qt::AlignVCenter, figures, isLive ? theme.text : theme.mutedText, time);
    if (isLive && split.best)
        painter.setPen(gainOver(*split.best, *split.time) > Duration() ? theme.good : theme.bad);
    // At the far end of a strip's cell, it would seem to belong to the next tile.
    if (row.width() < width())
        painter.drawText(rest.adjusted(QFontMetricsF(figures).horizontalAdvance(time + "  "), 0, tall, 0),
                         Qt::AlignVCenter, difference);
    else
        painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, difference);
}

} // namespace twenty48::ui
