#include "ui/analysis/analysis_panel.h"

#include "engine/move.h"
#include "ui/style/key_names.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace twenty48::ui {
namespace {

QString certaintyWord(Certainty certainty)
{
    return certainty == Certainty::Exact       ? FiguresView::tr("exact")
           : certainty == Certainty::Estimated ? FiguresView::tr("estimated")
                                               : FiguresView::tr("rough");
}

} // namespace

FiguresView::FiguresView(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_unit(makeSectionTitle(tr("The four moves"), this)),
      m_certainty(makeCaption({}, this)),
      m_bars(new BarList(tr("The four moves"), this)),
      m_note(makeLabel({}, this, QPalette::PlaceholderText))
{
    m_bars->setObjectName("bars");
    m_bars->setCursor(Qt::PointingHandCursor);
    m_certainty->setObjectName("certainty");
    m_certainty->setWordWrap(false);
    m_certainty->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // Or the unit could wrap and unwrap with each move.
    m_certainty->setMinimumWidth(
        m_certainty->fontMetrics().horizontalAdvance(certaintyWord(Certainty::Estimated) + QChar(0x2026)) + 2);
    QHBoxLayout* header = makeRow({m_unit, m_certainty});
    header->setStretch(0, 1);
    setLayout(makeStack({header, m_bars, m_note}, 2));

    connect(&settings, &Settings::changed, this, &FiguresView::refresh);
    refresh();
}

void FiguresView::await(const Board& board)
{
    m_board = board;
    if (std::exchange(m_figures, {}))
        m_grace.start();
}

void FiguresView::showFigures(MoveFigures figures)
{
    m_grace.stop();
    m_figures = std::move(figures);
    refresh();
}

void FiguresView::refresh()
{
    const Theme& theme = m_settings.theme();
    const MoveFigures figures = m_figures.value_or(MoveFigures());
    std::vector<BarList::Bar> bars;
    for (const Direction direction : allDirections) {
        const MoveFigures::Move& move = figures.moves[indexOf(direction)];
        bars.push_back({Words::arrow(direction) + ' ' + Words::direction(direction), move.length,
                        m_figures && !canMove(m_board, direction) ? tr("blocked") : move.text,
                        direction == figures.best ? theme.good : blend(theme.mutedText, theme.page, 0.25F)});
    }
    m_bars->setBars(std::move(bars));
    if (!figures.unit.isEmpty())
        m_unit->setText(figures.unit);
    const QString certainty = figures.certainty ? certaintyWord(*figures.certainty) : QString();
    m_certainty->setText(figures.deepening ? certainty + QChar(0x2026) : certainty);
    QPalette colours;
    colours.setColor(m_certainty->foregroundRole(),
                     figures.certainty == Certainty::Exact ? theme.good : theme.mutedText);
    m_certainty->setPalette(colours);
    m_bars->setAccessibleDescription(Words::joined({m_unit->text(), certainty}));
    m_note->setText(figures.note);
    m_note->setVisible(!figures.note.isEmpty());
}

void FiguresView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_bars->geometry().contains(event->pos()))
        return;
    const int row = (event->pos().y() - m_bars->y()) * static_cast<int>(allDirections.size()) / m_bars->height();
    emit movePicked(allDirections[row]);
}

QString FiguresView::spokenText() const
{
    if (!m_figures || !m_figures->best)
        return m_note->text();
    const Direction best = *m_figures->best;
    //: %1 is a direction; %2 is its value.
    return tr("%1 is best: %2.").arg(Words::direction(best), m_figures->moves[indexOf(best)].text);
}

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
    QHBoxLayout* tools = makeRow({m_coach, m_level, m_delete}, 6);
    tools->setStretch(0, 1);
    m_above->setLayout(makeStack({m_values, m_figures, heading, m_lines, tools}, 6));
    m_below->setLayout(makeStack({m_chart, m_playOn}));
    setLayout(makeStack({m_above, m_added, m_below}));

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
