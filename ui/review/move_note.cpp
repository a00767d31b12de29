#include "ui/review/move_note.h"

#include "ui/board/board_demo.h"
#include "ui/review/coach_words.h"

namespace twenty48::ui {

MoveComment MoveComment::on(const Rules& rules, const Board& before, const coach::GradedMove& verdict)
{
    MoveComment comment{CoachWords::grade(verdict.grade), verdict.grade, CoachWords::unflagged(verdict)};
    if (verdict.played == verdict.best || verdict.grade == coach::Grade::Ungraded)
        return comment;
    const coach::Flaw flaw = coach::flawOf(rules, before, verdict.played, verdict.best);
    if (coach::isFlagged(verdict.grade))
        return {comment.lead, verdict.grade, FlawWords::comparison(flaw, verdict.played, verdict.best), flaw};
    if (flaw.givesAway()) { // To call it fine would contradict the lessons.
        //: %1 is a whole clause, such as "256 left its corner".
        comment.text = FlawWords::tr("%1, but here that costs little.").arg(FlawWords::harm(flaw));
    }
    return comment;
}

std::vector<Cell> marksAfter(const Step& step, const coach::Flaw& flaw)
{
    return flaw.marksPlaces() ? flaw.cells : cellsAfter(step, flaw.cells);
}

QString MoveComment::spoken() const
{
    return lead.isEmpty() ? text : CoachWords::sentence(lead) + ' ' + text;
}

MoveNote::MoveNote(QWidget* parent) : QLabel(parent)
{
    setObjectName("note");
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::NoTextInteraction); // A swipe may start on it.
    setWordWrap(true);
    setAlignment(Qt::AlignTop);
}

void MoveNote::showComment(const MoveComment& comment, const Theme& theme)
{
    const QString lead = comment.lead.isEmpty() ? QString() : CoachWords::sentence(comment.lead) + ' ';
    setText(QStringLiteral("<b style='color:%1'>%2</b>%3")
                .arg(theme.gradeColour(comment.grade).name(), lead.toHtmlEscaped(), comment.text.toHtmlEscaped()));
}

int MoveNote::heightForWidth(int width) const
{
    return std::max(QLabel::heightForWidth(width), m_keepsRoom ? fontMetrics().lineSpacing() * 3 + 4 : 0);
}

} // namespace twenty48::ui
