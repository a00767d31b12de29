#include "ui/review/review_panel.h"

#include "engine/move.h"
#include "ui/review/coach_words.h"
#include "ui/review/report_words.h"
#include "ui/widgets/check_box.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

namespace twenty48::ui {

ReviewPanel::ReviewPanel(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_progress(makeLabel({}, this, QPalette::PlaceholderText)),
      m_startOrCancel(new Button({}, this)),
      m_report(new ReportView(settings, this)),
      m_accuracy(new StatBox(tr("Accuracy"), this)),
      m_luck(new StatBox(tr("Luck"), this)),
      m_roughNote(makeCaption(
          tr("The grading is rough: on these boards the coach flags only risks that it can demonstrate."), this)),
      m_claim(new CheckBox(tr("I played this game: count it in my level, habits and puzzles"), this)),
      m_bars(new MoveBars(this)),
      m_turningPoints(new MomentList(tr("Turning points"), this)),
      m_bookmarks(new MomentList(tr("Bookmarks"), this)),
      m_playOn(new Button(tr("Play on from here"), this))
{
    m_accuracy->setObjectName("accuracy");
    m_accuracy->setToolTip(tr("100% for always playing the coach's best move, and 0% for doing no better than random "
                              "moves would have on the same boards. The new tiles do not change it."));
    m_luck->setToolTip(tr("Whether the new tiles, all added up, left you better or worse boards than average tiles "
                          "would have."));
    for (StatBox* box : {m_accuracy, m_luck})
        box->setAccessibleDescription(box->toolTip());
    m_playOn->setToolTip(tr("Starts a practice game from this board"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    // First, so that a small window shows the wait and how to end it.
    column->addLayout(makeRow({m_progress, m_startOrCancel}));
    m_progress->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    column->addWidget(m_report);
    column->addLayout(makeRow({m_accuracy, m_luck}));
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_roughNote, m_claim, m_bars, m_turningPoints, m_bookmarks, m_playOn})
        column->addWidget(part);
    column->addStretch(1);

    connect(m_report, &ReportView::movePicked, this, &ReviewPanel::movePicked);
    connect(m_turningPoints, &MomentList::picked, this, &ReviewPanel::movePicked);
    connect(m_bookmarks, &MomentList::picked, this, &ReviewPanel::movePicked);
    connect(m_claim, &QCheckBox::clicked, this, &ReviewPanel::claimChanged);
    connect(m_playOn, &Button::clicked, this, &ReviewPanel::playOnRequested);
    connect(m_startOrCancel, &Button::clicked, this, [this] {
        if (m_state.running)
            emit cancelRequested();
        else
            emit startRequested();
    });
}

void ReviewPanel::showReview(ReviewState state)
{
    m_state = std::move(state);
    m_summary = m_state.report ? m_state.report->summary : coach::summarise(m_state.verdicts);
    m_roughNote->setVisible(m_summary.rough);
    for (QWidget* finding : std::initializer_list<QWidget*>{m_accuracy, m_luck, m_bars})
        finding->setVisible(m_state.hasBegun());
    const QString unknown = QStringLiteral("–");
    m_accuracy->setValue(m_state.verdicts.empty() ? unknown : Words::percent(m_summary.accuracy / 100));
    m_luck->setValue(m_state.isComplete() ? CoachWords::luck(m_summary.luck) : unknown);
    m_claim->setVisible(m_state.isComplete() && m_state.claimed.has_value());
    m_claim->setChecked(m_state.claimed.value_or(false));
    showProgress();

    const std::vector<MomentList::Moment> moments =
        m_state.running ? std::vector<MomentList::Moment>() : turningPoints();
    m_turningPoints->setMoments(moments);
    m_report->chart().setVerdicts(m_state.verdicts);
    m_report->setVisible(m_state.isComplete());
    if (!m_state.isComplete())
        return;
    std::vector<LineChart::Marker> markers;
    markers.reserve(moments.size());
    for (const MomentList::Moment& moment : moments)
        markers.push_back({moment.move, moment.noteColour});
    m_report->showReport(m_state, std::move(markers));
}

std::optional<std::size_t> ReviewPanel::keyMove() const
{
    if (!m_state.report)
        return std::nullopt;
    const coach::Story& story = m_state.report->story;
    const auto hasExample = [](const coach::HabitCost& habit) { return !habit.moves.empty(); };
    const auto habit = std::ranges::find_if(m_state.report->habits, hasExample);
    // A game's very last moves have little to teach.
    if (habit != m_state.report->habits.end() && (!story.move || story.kind == coach::Story::Kind::LastSlip))
        return habit->moves.front();
    if (story.move)
        return story.move;
    return m_summary.turningPoints.empty() ? std::nullopt : std::optional(m_summary.turningPoints.front().move);
}

QString ReviewPanel::spokenSummary() const
{
    const QString summary =
        m_report->spokenText() + ' ' + tr("Accuracy %1.").arg(Words::percent(m_summary.accuracy / 100));
    return m_summary.rough ? summary + ' ' + m_roughNote->text() : summary;
}

QString ReviewPanel::spokenVerdict() const
{
    return m_state.hasBegun() ? QStringList{m_comment.spoken(), m_cost, m_report->spokenChance()}.join(' ').simplified()
                              : QString();
}

void ReviewPanel::showProgress()
{
    const bool open = !m_state.isComplete() && m_state.moveCount > 0;
    m_progress->setVisible(open);
    m_startOrCancel->setVisible(open && m_state.allowed);
    m_startOrCancel->setText(m_state.running ? tr("Cancel") : m_state.verdicts.empty() ? tr("Review") : tr("Continue"));
    if (!m_state.allowed)
        m_progress->setText(tr("A strict game can be reviewed once it is over."));
    else if (m_state.solved)
        m_progress->setText(CoachWords::solving(*m_state.solved));
    else if (!m_state.hasBegun())
        m_progress->setText(tr("The coach can grade each move and show where the game turned."));
    else
        m_progress->setText(tr("Moves reviewed: %1 of %2")
                                .arg(Words::number(m_state.verdicts.size()), Words::number(m_state.moveCount)));
}

std::vector<MomentList::Moment> ReviewPanel::turningPoints() const
{
    const Theme& theme = m_settings.theme();
    std::vector<MomentList::Moment> moments;
    for (const coach::TurningPoint& point : m_summary.turningPoints) {
        const coach::Grade grade = m_state.verdicts[point.move].grade;
        QColor colour = point.unlucky ? theme.mutedText : theme.gradeColour(grade);
        QString note = point.unlucky ? tr("Unlucky tile") : CoachWords::grade(grade);
        if (wasLostAt(point.move)) {
            colour = theme.gradeColour(coach::Grade::Blunder);
            note = Words::joined({tr("Lost here"), note});
        }
        moments.push_back({point.move, note, colour});
    }
    std::ranges::sort(moments, {}, &MomentList::Moment::move);
    return moments;
}

void ReviewPanel::showBookmarks(const std::set<std::size_t>& bookmarks)
{
    constexpr std::size_t mostListed = 100;
    std::vector<MomentList::Moment> moments;
    for (const std::size_t move : bookmarks) {
        if (move <= m_state.moveCount && moments.size() < mostListed)
            moments.push_back({move, {}, m_settings.theme().text});
    }
    m_bookmarks->setMoments(moments);
}

void ReviewPanel::showMove(const Rules& rules, const Board& board, std::size_t move)
{
    m_report->showMove(board, move);
    m_turningPoints->setCurrentMove(move);
    m_bookmarks->setCurrentMove(move);
    m_playOn->setEnabled(m_state.allowed && !isStuck(board));
    const std::optional<coach::Verdict> verdict =
        move < m_state.verdicts.size() ? std::optional(m_state.verdicts[move]) : std::nullopt;
    m_bars->showVerdict(verdict, m_settings.theme());
    m_cost = verdict && verdict->loss() > 0 ? CoachWords::cost(*verdict, {}) : QString();
    m_comment = commentOn(rules, board, move);
}

MoveComment ReviewPanel::commentOn(const Rules& rules, const Board& board, std::size_t move) const
{
    if (move >= m_state.verdicts.size())
        return {.text = move == m_state.moveCount ? tr("This is the last position.")
                                                  : tr("This move has not been reviewed yet.")};
    const coach::Verdict& verdict = m_state.verdicts[move];
    const auto showsIt = [move](const coach::HabitCost& habit) { return std::ranges::count(habit.moves, move) > 0; };
    MoveComment comment =
        MoveComment::on(rules, board, verdict, m_state.report && std::ranges::any_of(m_state.report->habits, showsIt));
    const coach::Story story = m_state.report ? m_state.report->story : coach::Story();
    if (story.move == move && story.cell && std::ranges::count(comment.cells, *story.cell) == 0) {
        comment.text += ' ' + ReportWords::storyAtItsMove(story);
        comment.cells.push_back(*story.cell);
    }
    if (wasLostAt(move))
        comment.text.prepend(tr("The game was lost here.") + ' ');
    if (std::ranges::count(m_summary.turningPoints, coach::TurningPoint{move, true}) > 0)
        comment = {tr("Unlucky tile"), coach::Grade::Forced, comment.text + ' ' + tr("The new tile did the harm."),
                   comment.cells};
    if (verdict.byTable)
        comment.text += ' ' + tr("Graded by an endgame table.");
    if (verdict.rough)
        comment.text += ' ' + tr("This grade is rough.");
    return comment;
}

} // namespace twenty48::ui
