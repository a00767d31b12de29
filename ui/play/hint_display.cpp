#include "ui/play/hint_display.h"

#include "ui/review/coach_words.h"
#include "ui/review/flaw_words.h"
#include "ui/style/paint.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

namespace twenty48::ui {

HintDisplay::HintDisplay(BoardView& view, PlayBar& bar, QWidget* page)
    : m_view(view), m_bar(bar), m_note(makeLabel({}, page, QPalette::PlaceholderText))
{
    m_note->setObjectName("coachNote");
    m_note->setAlignment(Qt::AlignCenter);
    m_note->hide();
}

void HintDisplay::placeNote(const QRect& rect, int lines)
{
    m_lines = lines;
    m_note->setWordWrap(lines > 1);
    m_note->setGeometry(rect);
    showNote();
}

void HintDisplay::showHint(const coach::Advice& advice, const Rules& rules)
{
    if (!advice.move)
        return;
    m_hint = advice;
    m_rules = rules;
    m_comparing = false;
    markHint();
    emit spoke(tr("Hint: %1.").arg(Words::direction(*advice.move)));
    emit spoke(CoachWords::sentence(m_reason));
}

void HintDisplay::refineHint(const coach::Advice& advice)
{
    if (!m_hint || !advice.move)
        return;
    m_hint = advice;
    markHint();
    if (!m_view.isVisible())
        return;
    emit spoke((advice.exact ? tr("Exact hint: %1.") : tr("Hint: %1.")).arg(Words::direction(*advice.move)));
    speakComparison();
}

bool HintDisplay::toggleComparison()
{
    if (!m_hint)
        return false;
    m_comparing = !m_comparing;
    markHint();
    speakComparison();
    return true;
}

void HintDisplay::showSolveProgress(std::optional<double> done)
{
    if (done && !m_solved && m_view.isVisible())
        emit spoke(CoachWords::solving(*done) + '.');
    m_solved = done;
    showNote();
}

void HintDisplay::ringTiles(std::vector<Cell> cells)
{
    m_view.setMarks({.ringed = std::move(cells)});
}

void HintDisplay::markHint()
{
    const coach::MoveLosses losses = coach::lossesOf(*m_hint);
    const std::optional<coach::Flaw> avoided = coach::flawAvoidedBy(m_rules, m_view.board(), *m_hint->move, losses);
    m_reason = avoided ? FlawWords::merit(*avoided) : tr("The only move");
    m_view.setMarks({.best = m_hint->move,
                     .losses = m_comparing ? losses : coach::MoveLosses(),
                     .ringed = avoided && !m_comparing ? avoided->cells : std::vector<Cell>(),
                     .ringTone = BoardMarks::Tone::Good});
    m_bar.setHintShown(true);
    showNote();
}

void HintDisplay::speakComparison()
{
    if (!m_comparing)
        return;
    emit spoke(CoachWords::costCaption(certaintyOf(m_hint->exact, m_hint->rough)) + '.');
    for (const Direction direction : allDirections) {
        if (const std::optional<float> loss = m_view.marks().losses[indexOf(direction)])
            emit spoke(QStringLiteral("%1: %2.").arg(Words::direction(direction), Words::price(*loss)));
    }
}

void HintDisplay::clear()
{
    const bool hadHint = std::exchange(m_hint, {}).has_value();
    m_comparing = false;
    m_view.setMarks({});
    m_bar.setHintShown(false);
    if (hadHint)
        showNote();
}

void HintDisplay::showNote()
{
    m_note->setVisible(m_hint || m_solved);
    if (m_note->isHidden())
        return;
    const QString caption = m_comparing ? CoachWords::costCaption(certaintyOf(m_hint->exact, m_hint->rough))
                            : m_hint    ? m_reason
                                        : QString();
    const QFont small = sized(m_view.font(), std::max(11.0, m_note->height() * 0.56 / m_lines));
    const qreal room = m_note->width() * (1 + (m_lines - 1) * 0.7); // A line seldom breaks at its very end.
    QString text = Words::joined({caption, m_solved ? CoachWords::solving(*m_solved) : QString()});
    if (m_hint && QFontMetrics(small).horizontalAdvance(text) > room)
        text = caption;
    m_note->setFont(fitted(small, text, room));
    m_note->setText(text);
}

} // namespace twenty48::ui
