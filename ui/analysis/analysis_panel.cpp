#include "ui/analysis/analysis_panel.h"

#include "engine/move.h"
#include "ui/style/key_names.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <QKeyEvent>

namespace twenty48::ui {

AnalysisPanel::AnalysisPanel(const Explorer& explorer, const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_explorer(explorer),
      m_above(new QWidget(this)),
      m_values(new CheckBox(tr("Show the coach's values"), m_above)),
      m_figures(new FiguresView(settings, m_above)),
      m_lines(new LineList(explorer, settings, m_above)),
      m_gainUnit(makeCaption({}, m_above)),
      m_coach(new Button(tr("Coach plays"), m_above)),
      m_level(new Chooser<coach::Level>(tr("The coach's level"),
                                        {{tr("Quick", "level"), coach::Level::Fast},
                                         {tr("Standard", "level"), coach::Level::Normal},
                                         {tr("Deep", "level"), coach::Level::Deep}},
                                        m_above)),
      m_delete(new Button(Icon::Delete, tr("Delete this line"), m_above)),
      m_added(makeStack({})),
      m_below(new QWidget(this)),
      m_chart(new GameChart(settings, GameChart::Tools::Shown, m_below)),
      m_playOn(new Button(tr("Play on from here"), m_below))
{
    m_values->setChecked(true);
    m_values->setFocusPolicy(Qt::TabFocus);
    m_values->setToolTip(withKey(m_values->text(), Qt::Key_V));
    m_coach->setCheckable(true);
    m_coach->setIcon(lineIcon(Icon::Play));
    m_coach->setToolTip(withKey(tr("The coach plays its own line from here"), Qt::Key_P));
    m_level->setValue(coach::Level::Deep);
    m_level->setToolTip(m_level->accessibleName());
    m_level->setFocusPolicy(Qt::TabFocus);
    m_delete->setToolTip(withKey(m_delete->text(), Qt::Key_Delete));
    m_playOn->setToolTip(tr("Starts a practice game from this board"));

    m_gainUnit->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout* heading = makeRow({makeSectionTitle(m_lines->accessibleName(), m_above), m_gainUnit});
    heading->setStretch(1, 1);
    QVBoxLayout* above = makeStack({m_values, m_figures, m_lines}, 6);
    above->insertLayout(2, heading);
    QHBoxLayout* tools = makeRow({m_coach, m_level, m_delete}, 6);
    tools->setStretch(0, 1);
    above->addLayout(tools);
    m_above->setLayout(above);
    m_below->setLayout(makeStack({m_chart, m_playOn}));
    QVBoxLayout* column = makeStack({m_above, m_below});
    column->insertLayout(1, m_added);
    setLayout(column);

    connect(m_values, &QCheckBox::toggled, this, [this](bool shows) {
        setCoachPlays(coachPlays() && shows);
        refresh();
        emit valuesToggled();
    });
    connect(m_coach, &Button::toggled, this, [this](bool plays) {
        m_coach->setIcon(lineIcon(plays ? Icon::Pause : Icon::Play));
        emit coachToggled();
    });
    connect(m_figures, &FiguresView::movePicked, this, &AnalysisPanel::movePicked);
    connect(m_delete, &Button::clicked, this, &AnalysisPanel::deleteRequested);
    connect(m_playOn, &Button::clicked, this, &AnalysisPanel::practiceRequested);
}

void AnalysisPanel::refresh()
{
    const Variations& lines = m_explorer.lines();
    const bool canGoOn = !isStuck(m_explorer.position().board);
    const std::size_t gameMoves = lines.nearestOn(0, m_explorer.spot()).moves;
    m_figures->await(m_explorer.position().board);
    m_lines->refresh();
    if (lines.lineCount() < 2 || !showsValues())
        showGains({}, {});
    m_delete->setEnabled(m_explorer.spot().line != 0);
    m_coach->setEnabled(canGoOn && showsValues());
    m_playOn->setEnabled(canGoOn);
    m_chart->setVisible(lines.game().moveCount() > 1 && showsValues());
    m_chart->showMove(gameMoves);
}

void AnalysisPanel::showGains(LineList::Gains gains, const QString& unit)
{
    const bool hasAny = std::ranges::any_of(gains, [](std::optional<double> gain) { return gain.has_value(); });
    m_gainUnit->setText(hasAny ? unit : QString());
    m_lines->setAccessibleDescription(m_gainUnit->text());
    m_lines->setGains(std::move(gains));
}

void AnalysisPanel::add(QWidget* part)
{
    m_added->addWidget(part);
}

void AnalysisPanel::setBare(bool bare)
{
    m_above->setVisible(!bare);
    m_below->setVisible(!bare);
}

bool AnalysisPanel::takeKey(const QKeyEvent& event, std::optional<Command> command)
{
    const int key = event.key();
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        m_lines->pickNeighbour(key == Qt::Key_PageDown);
    } else if (key == Qt::Key_V && event.modifiers() == Qt::NoModifier) {
        m_values->toggle();
    } else if (key == Qt::Key_Space) {
        if (const std::optional<MoveFigures>& known = m_figures->figures();
            known && known->best && !m_explorer.awaitsTiles())
            emit movePicked(*known->best);
    } else if (command == Command::Autoplay || key == Qt::Key_Delete) {
        if (!event.isAutoRepeat())
            (key == Qt::Key_Delete ? m_delete : m_coach)->click();
    } else {
        return !m_chart->isHidden() && m_chart->takeKey(event);
    }
    return true;
}

QString AnalysisPanel::whereabouts() const
{
    const Spot spot = m_explorer.lines().origin(m_explorer.spot());
    const std::size_t total = m_explorer.lines().game().turns().size();
    const QString number = Words::number(spot.moves + 1);
    if (spot.line != 0 || spot.moves == total)
        return tr("move %1").arg(number);
    return Words::joined({tr("move %1 of %2").arg(number, Words::number(total)), m_chart->faultAt(spot.moves)});
}

} // namespace twenty48::ui
