#include "ui/review/game_chart.h"

#include "ui/review/coach_words.h"
#include "ui/style/key_names.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <QKeyEvent>

namespace twenty48::ui {
namespace {

constexpr double zoomStep = 3;

/// The nearest of the sorted `moves` past `from`, round the ends.
std::size_t nearestPast(const std::vector<std::size_t>& moves, std::size_t from, bool forward)
{
    if (forward)
        return moves.back() > from ? *std::ranges::upper_bound(moves, from) : moves.front();
    return moves.front() < from ? *(std::ranges::lower_bound(moves, from) - 1) : moves.back();
}

} // namespace

GameChart::GameChart(const Settings& settings, Tools tools, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_chart(new LineChart(tr("How safe your board was"), this)),
      m_caption(makeCaption(m_chart->accessibleName(), this)),
      m_tools(new QWidget(this)),
      m_status(makeLabel({}, m_tools, QPalette::PlaceholderText)),
      m_zoomOut(new Button(Icon::Minus, tr("Zoom out"), m_tools)),
      m_zoomIn(new Button(Icon::Plus, tr("Zoom in"), m_tools))
{
    m_status->setObjectName("readout");
    m_chart->allowZoom();
    auto* previous = new Button(Icon::Left, tr("Previous mistake"), m_tools);
    auto* next = new Button(tr("Next mistake"), m_tools);
    previous->setToolTip(withKey(previous->text(), Qt::SHIFT | Qt::Key_N));
    next->setToolTip(withKey(next->text(), Qt::Key_N));
    m_zoomOut->setToolTip(withKey(m_zoomOut->text(), Qt::Key_Minus));
    m_zoomIn->setToolTip(withKey(m_zoomIn->text(), Qt::Key_Plus));
    m_tools->setLayout(makeRow({previous, next, m_status, nullptr, m_zoomOut, m_zoomIn}, 4));
    setLayout(makeStack({m_caption, m_chart, m_tools}, 6));
    if (tools == Tools::Hidden)
        m_tools->hide();

    connect(m_chart, &LineChart::picked, this, &GameChart::movePicked);
    connect(m_chart, &LineChart::zoomed, this, &GameChart::enableButtons);
    connect(previous, &Button::clicked, this, [this] { jump(Landmark::Mistake, false); });
    connect(next, &Button::clicked, this, [this] { jump(Landmark::Mistake, true); });
    connect(m_zoomOut, &Button::clicked, this, [this] { m_chart->zoom(1 / zoomStep); });
    connect(m_zoomIn, &Button::clicked, this, [this] { m_chart->zoom(zoomStep); });
    connect(&settings, &Settings::changed, this, &GameChart::refresh);
    refresh();
}

void GameChart::showReview(std::span<const coach::GradedMove> moves, const coach::Report* report)
{
    m_faults.clear();
    m_outlooks.clear();
    for (std::size_t move = 0; move < moves.size(); ++move) {
        if (coach::isFlagged(moves[move].grade))
            m_faults.push_back({move, moves[move].grade, moves[move].played});
        if (report && report->hasTrueOutlook)
            m_outlooks.push_back(moves[move].outlook * moves[move].outlook); // Spreads out the fair boards.
    }
    if (!m_outlooks.empty() && report->summary.lostAt)
        m_outlooks.push_back(0);
    if (report) {
        m_turningPoints = report->summary.turningPoints;
        m_milestones = report->milestones;
    }
    refresh();
}

void GameChart::setMilestones(std::vector<Milestone> milestones)
{
    m_milestones = std::move(milestones);
    refresh();
}

void GameChart::refresh()
{
    const Theme& theme = m_settings.theme();
    LineChart::Series series{m_outlooks, m_outlooks.size()};
    for (const coach::TurningPoint point : m_turningPoints)
        series.markers.push_back({point.move, point.unlucky ? theme.mutedText : theme.bad});
    for (const Milestone& milestone : m_milestones)
        series.flags.push_back({milestone.moves, Words::tile(milestone.tile), theme.tileFill(milestone.tile)});
    for (const Fault& fault : m_tools->isHidden() ? std::span<const Fault>() : m_faults)
        series.smallMarkers.push_back({fault.move, theme.gradeColour(fault.grade)});
    m_chart->setSeries(std::move(series));
    for (QWidget* part : QWidgetList{m_caption, m_chart, m_zoomOut, m_zoomIn})
        part->setVisible(!m_outlooks.empty());
    enableButtons();
}

void GameChart::enableButtons()
{
    m_zoomOut->setEnabled(m_chart->isZoomed());
    m_zoomIn->setEnabled(m_chart->canZoomIn());
}

void GameChart::showMove(std::size_t move)
{
    m_move = move;
    m_chart->setPlayhead(move);
    m_status->clear();
}

QString GameChart::faultAt(std::size_t move) const
{
    const auto fault = std::ranges::lower_bound(m_faults, move, {}, &Fault::move);
    if (fault == m_faults.end() || fault->move != move)
        return {};
    return tr("%1: %2").arg(CoachWords::grade(fault->grade), Words::direction(fault->played));
}

void GameChart::jump(Landmark landmark, bool forward)
{
    std::vector<std::size_t> moves;
    if (landmark == Landmark::Tile)
        std::ranges::transform(m_milestones, std::back_inserter(moves), &Milestone::moves);
    else
        std::ranges::transform(m_faults, std::back_inserter(moves), &Fault::move);
    if (!moves.empty())
        emit movePicked(nearestPast(moves, m_move, forward));
    else if (landmark == Landmark::Mistake)
        emit mistakeMissed(forward);
}

bool GameChart::takeKey(const QKeyEvent& event)
{
    const int key = event.key();
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (key == Qt::Key_N || key == Qt::Key_T)
        jump(key == Qt::Key_N ? Landmark::Mistake : Landmark::Tile, !event.modifiers().testFlag(Qt::ShiftModifier));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        m_chart->zoom(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    else
        return false;
    return true;
}

} // namespace twenty48::ui
