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

GameChart::GameChart(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_readout(makeCaption({}, this)),
      m_chart(new LineChart(tr("Chance of your next tile"), this)),
      m_previous(new Button(Icon::Left, {}, this)),
      m_landmark(new Chooser<Landmark>(
          tr("Jump to"), {{tr("Mistakes"), Landmark::Mistake}, {tr("Milestones"), Landmark::Tile}}, this)),
      m_next(new Button(Icon::Right, {}, this)),
      m_zoomOut(new Button(Icon::Minus, tr("Zoom out"), this)),
      m_zoomIn(new Button(Icon::Plus, tr("Zoom in"), this))
{
    m_readout->setObjectName("readout");
    m_readout->setWordWrap(false);
    m_readout->setForegroundRole(QPalette::WindowText);
    m_chart->setToolTip(tr("How often a player of your level goes on from each board to build a larger tile. "
                           "Your level is judged from the moves of this game."));
    m_chart->setAccessibleDescription(m_chart->toolTip());
    m_chart->allowZoom();
    m_landmark->setFocusPolicy(Qt::TabFocus);
    m_landmark->setToolTip(m_landmark->accessibleName());
    m_zoomOut->setToolTip(withKey(m_zoomOut->text(), Qt::Key_Minus));
    m_zoomIn->setToolTip(withKey(m_zoomIn->text(), Qt::Key_Plus));

    QHBoxLayout* header = makeRow({makeCaption(m_chart->accessibleName(), this), m_readout});
    header->setStretch(0, 1);
    QVBoxLayout* column = makeStack({m_chart}, 6);
    column->insertLayout(0, header);
    column->addLayout(makeRow({m_previous, m_landmark, m_next, nullptr, m_zoomOut, m_zoomIn}, 4));
    setLayout(column);

    connect(m_chart, &LineChart::picked, this, &GameChart::movePicked);
    connect(m_chart, &LineChart::zoomed, this, &GameChart::enableButtons);
    connect(m_landmark, &QComboBox::currentIndexChanged, this, &GameChart::enableButtons);
    connect(m_previous, &Button::clicked, this, [this] { jump(m_landmark->value(), false); });
    connect(m_next, &Button::clicked, this, [this] { jump(m_landmark->value(), true); });
    connect(m_zoomOut, &Button::clicked, this, [this] { m_chart->zoom(1 / zoomStep); });
    connect(m_zoomIn, &Button::clicked, this, [this] { m_chart->zoom(zoomStep); });
    connect(&settings, &Settings::changed, this, &GameChart::refresh);
    refresh();
}

void GameChart::showChances(std::vector<float> chances, std::vector<LineChart::Marker> markers)
{
    m_chances = std::move(chances);
    m_markers = std::move(markers);
    refresh();
    showChance();
}

void GameChart::setMilestones(std::vector<Milestone> milestones)
{
    m_milestones = std::move(milestones);
    refresh();
}

void GameChart::setVerdicts(std::span<const coach::GradedMove> verdicts)
{
    m_faults.clear();
    for (std::size_t move = 0; move < verdicts.size(); ++move) {
        if (coach::isFlagged(verdicts[move].grade))
            m_faults.push_back({move, verdicts[move].grade, verdicts[move].played});
    }
    refresh();
}

void GameChart::refresh()
{
    const Theme& theme = m_settings.theme();
    LineChart::Series series{m_chances, m_chances.size(), m_markers};
    series.axisLabels = {Words::percent(1), Words::percent(0.5), Words::percent(0)};
    for (const Milestone& milestone : m_milestones)
        series.flags.push_back({milestone.moves, Words::tile(milestone.tile), theme.tileFill(milestone.tile)});
    for (const Fault& fault : m_faults)
        series.smallMarkers.push_back({fault.move, theme.gradeColour(fault.grade)});
    m_chart->setSeries(std::move(series));
    enableButtons();
}

void GameChart::enableButtons()
{
    const bool byTiles = m_landmark->value() == Landmark::Tile;
    const Qt::Key key = byTiles ? Qt::Key_T : Qt::Key_N;
    m_previous->setText(byTiles ? tr("Previous milestone") : tr("Previous mistake"));
    m_previous->setToolTip(withKey(m_previous->text(), Qt::SHIFT | key));
    m_next->setText(byTiles ? tr("Next milestone") : tr("Next mistake"));
    m_next->setToolTip(withKey(m_next->text(), key));
    m_zoomOut->setEnabled(m_chart->isZoomed());
    m_zoomIn->setEnabled(m_chart->canZoomIn());
}

void GameChart::showMove(const Board& board, std::size_t move)
{
    m_move = move;
    m_nextTile = board.topTile().doubled();
    m_chart->setPlayhead(move);
    showChance();
}

void GameChart::showChance()
{
    if (m_move >= m_chances.size())
        return m_readout->clear();
    //: %1 is a tile; %2 is the chance of building it.
    m_readout->setText(
        tr("%1: %2").arg(Words::tile(m_nextTile), Words::percent(std::clamp(m_chances[m_move], 0.01F, 0.99F))));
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
