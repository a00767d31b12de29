#include "ui/review/verdict_view.h"

#include "ui/review/coach_words.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <QVBoxLayout>

namespace twenty48::ui {

VerdictView::VerdictView(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_sentence(makeLabel({}, this)),
      m_unit(makeCaption(CoachWords::costCaption({}), this)),
      m_bars(new BarList(tr("The four moves"), this))
{
    m_sentence->setTextFormat(Qt::RichText);
    m_sentence->setAlignment(Qt::AlignTop);
    // Room for the usual sentence, so that stepping through a game does not shift what is under it.
    m_sentence->setMinimumHeight(m_sentence->fontMetrics().lineSpacing() * 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_sentence);
    column->addWidget(m_unit);
    column->addWidget(m_bars);
}

void VerdictView::showSentence(const QString& lead, coach::Grade grade, const QString& sentence, const QString& cost)
{
    m_lead = lead.isEmpty() ? QString() : tr("%1.").arg(lead) + ' ';
    m_grade = grade;
    m_text = sentence;
    m_cost = cost;
    writeSentence();
}

void VerdictView::setBarsVisible(bool visible)
{
    m_showsBars = visible;
    m_unit->setVisible(visible);
    m_bars->setVisible(visible);
    writeSentence();
}

QString VerdictView::spokenText() const
{
    return (m_lead + m_text + ' ' + m_cost).trimmed();
}

void VerdictView::writeSentence()
{
    const QString rest = m_showsBars ? m_text : m_text + ' ' + m_cost;
    m_sentence->setText(
        QStringLiteral("<b style='color:%1'>%2</b>%3")
            .arg(m_settings.theme().gradeColour(m_grade).name(), m_lead.toHtmlEscaped(), rest.toHtmlEscaped()));
}

void VerdictView::showBars(const std::optional<coach::Verdict>& verdict)
{
    const Theme& theme = m_settings.theme();
    std::vector<BarList::Bar> bars;
    for (const Direction direction : allDirections) {
        BarList::Bar& bar = bars.emplace_back();
        bar.label = QStringLiteral("%1 %2").arg(QChar(u"←→↑↓"[indexOf(direction)])).arg(Words::direction(direction));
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
    m_unit->setText(CoachWords::costCaption(verdict ? certaintyOf(*verdict) : std::nullopt));
    m_bars->setAccessibleDescription(m_unit->text());
    m_bars->setBars(std::move(bars));
}

} // namespace twenty48::ui
