#include "ui/play/rival_view.h"

#include "ui/board/tile_art.h"
#include "ui/style/paint.h"
#include "ui/words.h"

namespace twenty48::ui {

RivalView::RivalView(const Settings& settings, QWidget* parent) : TwoTexts(parent), m_settings(settings)
{
    setObjectName("rival");
    connect(&settings, &Settings::changed, this, qOverload<>(&QWidget::update));
}

void RivalView::showRace(const RaceStatus& race)
{
    if (std::exchange(m_race, race).theirs != race.theirs)
        update();
    const auto [lower, higher] = std::minmax(race.mine, race.theirs.score);
    const QString gap = Words::number(higher.points() - lower.points());
    //: %1 is a rival, such as "Level 2" or "Your best"; %2 is its score.
    const QString score = race.hasEnded ? tr("%1, at the end: %2") : tr("%1, at this point: %2");
    setTexts(score.arg(Words::rival(race.rival), Words::points(race.theirs.score)),
             lower == higher       ? tr("Neck and neck")
             : race.mine == higher ? tr("You lead by %1").arg(gap)
                                   : tr("You trail by %1").arg(gap));
    noteLeader();
}

void RivalView::noteLeader()
{
    if (m_race.mine + m_race.theirs.score == Score())
        m_saidPlayerLeads.reset();
    const bool leads = m_race.mine > m_race.theirs.score;
    if (m_race.mine == m_race.theirs.score || m_saidPlayerLeads == leads || !m_quietAboutLead.hasExpired())
        return;
    m_saidPlayerLeads = leads;
    m_quietAboutLead.setRemainingTime(std::chrono::seconds(3)); // In a close race it changes with every merge.
    emit leadChanged(leads ? tr("You take the lead.") : tr("Your rival takes the lead."));
}

void RivalView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_settings.theme();
    const qreal side = height() - 6;
    const qreal unit = em(this);
    QPainter painter(this);
    drawThumbnail(painter, m_race.theirs.board, QRectF(0, 0, side, side), theme, font());
    const QRectF upper(side + unit, side / 2 - unit * 1.5, width() - side - unit, unit * 1.5);
    painter.setPen(theme.mutedText);
    drawSqueezed(painter, upper, Qt::AlignVCenter, sized(font(), unit * 0.93), first());
    const std::strong_ordering lead = m_race.mine <=> m_race.theirs.score;
    painter.setPen(std::is_gt(lead) ? theme.good : std::is_lt(lead) ? theme.bad : theme.text);
    drawSqueezed(painter, upper.translated(0, upper.height()), Qt::AlignVCenter, sized(font(), unit * 1.1, QFont::Bold),
                 second());
}

void drawLeads(QPainter& painter, std::span<const double> leads, const QRectF& area, const Theme& theme)
{
    const double top = std::max(std::ranges::max(leads), 1.0);
    const qreal heightOfPoint = area.height() / (top - std::min(std::ranges::min(leads), -1.0));
    const QLineF even(area.left(), area.top() + top * heightOfPoint, area.right(), area.top() + top * heightOfPoint);
    QPolygonF line;
    for (const double lead : leads) {
        const qreal share = static_cast<qreal>(line.size()) / static_cast<qreal>(leads.size() - 1);
        line << even.pointAt(share) - QPointF(0, lead * heightOfPoint);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [colour, edge] :
         {std::pair(theme.good, area.top() - 2), std::pair(theme.bad, area.bottom() + 2)}) {
        painter.setClipRect(QRectF(even.p1(), QPointF(area.right() + 2, edge)).normalized());
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 60));
        painter.drawPolygon(QPolygonF(line) << even.p2() << even.p1());
        painter.setPen(QPen(colour, 2));
        painter.drawPolyline(line);
    }
    painter.restore();
    painter.setPen(theme.mutedText);
    painter.drawLine(even);
}

} // namespace twenty48::ui
