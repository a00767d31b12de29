#include "ui/play/hint_display.h"

#include "engine/coach/review/board_features.h"
#include "ui/review/coach_words.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

namespace twenty48::ui {

HintDisplay::HintDisplay(BoardView& view, QWidget* page) : m_view(view), m_line(makeLabel({}, page))
{
    m_line->setObjectName("coachNote");
}

void HintDisplay::placeLine(const QRect& rect, const QFont& font)
{
    m_line->setFont(font);
    m_line->setGeometry(rect);
}

void HintDisplay::showHint(const coach::Hint& hint, const Rules& rules)
{
    if (!hint.move)
        return;
    m_hint = hint;
    m_rules = rules;
    m_comparing = false;
    markHint();
    emit spoke(tr("Hint: %1").arg(m_reason));
}

void HintDisplay::refineHint(const coach::Hint& hint)
{
    if (!m_hint || !hint.move)
        return;
    m_hint = hint;
    markHint();
    if (!m_view.isVisible())
        return;
    emit spoke((hint.strongest.exact ? tr("Exact hint: %1") : tr("Hint: %1")).arg(m_reason));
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
    showLine();
}

void HintDisplay::setGoal(const QString& text)
{
    m_goal = text;
    showLine();
}

void HintDisplay::setExplainsMoves(bool explains)
{
    m_explainsMoves = explains;
    showLine();
}

void HintDisplay::setSharesLine(bool shares)
{
    m_sharesLine = shares;
    showLine();
}

bool HintDisplay::usesLine() const
{
    return !m_line->text().isEmpty();
}

void HintDisplay::markHint()
{
    const Direction move = m_hint->move.value();
    std::optional<coach::Merit> merit = coach::meritOf(m_rules, m_view.board(), move, m_hint->ranking);
    m_reason = merit ? FlawWords::merit(*merit, move) : tr("%1 is the only move.").arg(Words::direction(move));
    if (merit && m_view.board().topTile() < coach::leastAnchorTile && !m_hint->strongest.rough &&
        std::ranges::max(m_hint->prices) == 0) {
        m_reason = tr("%1 will do: this early, no move is a mistake.").arg(Words::direction(move));
        merit.reset();
    }
    m_view.setMarks({.best = move,
                     .losses = m_comparing ? m_hint->knownPrices() : coach::MoveLosses(),
                     .ringed = merit && !m_comparing ? merit->avoided.cells : std::vector<Cell>(),
                     .ringTone = BoardMarks::Tone::Good});
    showLine();
}

void HintDisplay::speakComparison()
{
    if (!m_comparing)
        return;
    emit spoke(CoachWords::costCaption(certaintyOf(m_hint->strongest.exact, m_hint->strongest.rough)) + '.');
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
    if (hadHint)
        showLine();
}

void HintDisplay::showLine()
{
    const QString reminder = m_explainsMoves ? tr("Join equal tiles with the arrow keys or a swipe.") : m_goal;
    QString text = m_hint ? m_reason : m_solved || m_sharesLine ? QString() : reminder;
    if (m_comparing)
        text = CoachWords::costCaption(certaintyOf(m_hint->strongest.exact, m_hint->strongest.rough));
    m_line->setForegroundRole(m_hint ? QPalette::WindowText : QPalette::PlaceholderText);
    m_line->setText((text + ' ' + (m_solved ? CoachWords::solving(*m_solved) : QString())).trimmed());
    emit lineChanged();
}

} // namespace twenty48::ui
