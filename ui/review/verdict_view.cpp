#include "ui/review/verdict_view.h"

#include <QVBoxLayout>

namespace twenty48::ui {

VerdictView::VerdictView(const Settings& settings, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_note(new MoveNote(this)), m_bars(new MoveBars(this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_note);
    column->addWidget(m_bars);
}

void VerdictView::showSentence(const QString& lead, coach::Grade grade, const QString& sentence, const QString& cost)
{
    m_comment = {lead, grade, sentence};
    m_cost = cost;
    writeSentence();
}

void VerdictView::showBars(const std::optional<coach::Verdict>& verdict)
{
    m_bars->showVerdict(verdict, m_settings.theme());
}

void VerdictView::setBarsVisible(bool visible)
{
    m_bars->setVisible(visible);
    writeSentence();
}

QString VerdictView::spokenText() const
{
    return (m_comment.spoken() + ' ' + m_cost).trimmed();
}

void VerdictView::writeSentence()
{
    m_note->showComment(m_comment, m_settings.theme(), m_bars->isHidden() ? m_cost : QString());
}

} // namespace twenty48::ui
