#include "ui/analysis/figures_view.h"

#include "engine/move.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <QMouseEvent>

namespace twenty48::ui {
namespace {

QString certaintyWord(Certainty certainty)
{
    switch (certainty) {
    case Certainty::Exact:
        return FiguresView::tr("exact");
    case Certainty::Estimated:
        return FiguresView::tr("estimated");
    case Certainty::Rough:
        break;
    }
    return FiguresView::tr("rough");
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
    QVBoxLayout* column = makeStack({m_bars, m_note}, 2);
    column->insertLayout(0, header);
    setLayout(column);

    m_grace.setSingleShot(true);
    m_grace.setInterval(60);
    m_grace.callOnTimeout(this, &FiguresView::refresh);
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

} // namespace twenty48::ui
