#include "ui/review/move_bars.h"

#include "ui/review/coach_words.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <QVBoxLayout>

namespace twenty48::ui {

MoveBars::MoveBars(QWidget* parent)
    : QWidget(parent),
      m_unit(makeCaption(CoachWords::costCaption({}), this)),
      m_bars(new BarList(tr("The four moves"), this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_unit);
    column->addWidget(m_bars);
}

void MoveBars::showVerdict(const std::optional<coach::Verdict>& verdict, const Theme& theme)
{
    std::vector<BarList::Bar> bars;
    for (const Direction direction : allDirections) {
        BarList::Bar& bar = bars.emplace_back();
        bar.label = Words::arrow(direction) + ' ' + Words::direction(direction);
        if (!verdict)
            continue;
        const std::optional<float> loss = verdict->losses[indexOf(direction)];
        bar.length = loss ? 1 - *loss : 0;
        bar.figure = !loss ? tr("blocked") : direction == verdict->best ? tr("best") : Words::loss(*loss);
        bar.colour = direction == verdict->best ? theme.good : blend(theme.mutedText, theme.page, 0.25F);
        if (direction == verdict->played) {
            bar.figure = tr("played, %1").arg(bar.figure);
            bar.colour = theme.gradeColour(verdict->grade);
        }
    }
    m_unit->setText(verdict ? CoachWords::costCaptionOf(*verdict) : CoachWords::costCaption({}));
    m_bars->setAccessibleDescription(m_unit->text());
    m_bars->setBars(std::move(bars));
}

} // namespace twenty48::ui
