#include "ui/review/review_panel.h"

#include "engine/move.h"
#include "ui/review/coach_words.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

namespace twenty48::ui {

ReviewPanel::ReviewPanel(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_findings(new QWidget(this)),
      m_accuracy(new StatBox(tr("Accuracy"), this)),
      m_luck(new StatBox(tr("Luck"), this)),
      m_roughNote(makeCaption(
          tr("The grading is rough: on these boards the coach flags only risks that it can demonstrate."), this)),
      m_outlook(new LineChart(tr("Outlook"), this)),
      m_progress(makeLabel({}, this, QPalette::PlaceholderText)),
      m_startOrCancel(new Button({}, this)),
      m_verdict(new VerdictView(settings, this)),
      m_playOn(new Button({}, this, Button::Look::Primary)),
      m_turningPoints(new MomentList(tr("Turning points"), this)),
      m_bookmarks(new MomentList(tr("Bookmarks"), this))
{
    m_accuracy->setObjectName("accuracy");
    auto* findings = new QVBoxLayout(m_findings);
    findings->setContentsMargins({});
    findings->setSpacing(6);
    findings->addLayout(makeRow({m_accuracy, m_luck}));
    findings->addWidget(m_roughNote);
    findings->addWidget(makeCaption(tr("Outlook"), this));
    findings->addWidget(m_outlook);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(10);
    // First, so that a small window shows the wait and how to end it.
    column->addLayout(makeRow({m_progress, m_startOrCancel}));
    column->addWidget(m_findings);
    m_progress->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    for (QWidget* part : std::initializer_list<QWidget*>{m_verdict, m_playOn, m_turningPoints, m_bookmarks})
        column->addWidget(part);
    column->addStretch(1);

    connect(m_outlook, &LineChart::picked, this, &ReviewPanel::movePicked);
    connect(m_turningPoints, &MomentList::picked, this, &ReviewPanel::movePicked);
    connect(m_bookmarks, &MomentList::picked, this, &ReviewPanel::movePicked);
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
    const bool lost = m_state.gameOver && m_state.isComplete();
    m_summary = coach::summarise(m_state.verdicts, lost ? coach::Ending::Lost : coach::Ending::Open);
    m_roughNote->setVisible(m_summary.rough);
    const bool started = m_state.running || !m_state.verdicts.empty();
    const QString unknown = QStringLiteral("–");
    m_findings->setVisible(started);
    m_verdict->setVisible(started);
    m_accuracy->setValue(m_state.verdicts.empty() ? unknown : Words::percent(m_summary.accuracy / 100));
    m_luck->setValue(m_state.isComplete() ? CoachWords::luck(m_summary.luck) : unknown);
    m_playOn->setText(started ? tr("Retry from here") : tr("Play on from here"));
    showProgress();
    showTurningPoints();
}

QString ReviewPanel::spokenSummary() const
{
    const QString accuracy = tr("Accuracy %1.").arg(Words::percent(m_summary.accuracy / 100));
    return m_summary.rough ? accuracy + ' ' + m_roughNote->text() : accuracy;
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
    else if (m_findings->isHidden())
        m_progress->setText(tr("The coach can grade each move and show where the game turned."));
    else
        m_progress->setText(tr("Moves reviewed: %1 of %2")
                                .arg(Words::number(m_state.verdicts.size()), Words::number(m_state.moveCount)));
}

void ReviewPanel::showTurningPoints()
{
    const Theme& theme = m_settings.theme();
    LineChart::Series outlook{.values = {}, .length = m_state.moveCount};
    // A short game never leaves the top of the scale, so the chart spans only the range that this game used.
    float floor = 0.8F;
    for (const coach::Verdict& verdict : m_state.verdicts)
        floor = std::min(floor, std::max(0.0F, verdict.outlook - 0.03F));
    for (const coach::Verdict& verdict : m_state.verdicts)
        outlook.values.push_back((verdict.outlook - floor) / (1 - floor));
    std::vector<MomentList::Moment> moments;
    for (const coach::TurningPoint& point : m_summary.turningPoints) {
        const coach::Grade grade = m_state.verdicts[point.move].grade;
        QColor colour = point.unlucky ? theme.mutedText : theme.gradeColour(grade);
        QString note = point.unlucky ? tr("Unlucky tile") : CoachWords::grade(grade);
        if (wasLostAt(point.move)) {
            colour = theme.gradeColour(coach::Grade::Blunder);
            note = Words::joined({tr("Lost here"), note});
        }
        outlook.markers.push_back({point.move, colour});
        if (!m_state.running)
            moments.push_back({point.move, note, colour});
    }
    m_outlook->setSeries(std::move(outlook));
    m_turningPoints->setMoments(moments);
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
    m_outlook->setPlayhead(move);
    m_turningPoints->setCurrentMove(move);
    m_bookmarks->setCurrentMove(move);
    m_playOn->setEnabled(m_state.allowed && !isStuck(board));
    if (move >= m_state.verdicts.size()) {
        m_verdict->showSentence({}, {},
                                move == m_state.moveCount ? tr("This is the last position.")
                                                          : tr("This move has not been reviewed yet."));
        m_verdict->showBars({});
        return;
    }
    const coach::Verdict& verdict = m_state.verdicts[move];
    const bool unlucky = std::ranges::count(m_summary.turningPoints, coach::TurningPoint{move, true}) > 0;
    QStringList sentences{CoachWords::verdict(rules, board, verdict)};
    if (wasLostAt(move))
        sentences.prepend(tr("The game was lost here."));
    if (unlucky)
        sentences << tr("The new tile did the harm.");
    if (verdict.rough)
        sentences << tr("This grade is rough.");
    m_verdict->showSentence(unlucky ? tr("Unlucky tile") : CoachWords::grade(verdict.grade),
                            unlucky ? coach::Grade::Forced : verdict.grade, sentences.join(' '),
                            verdict.loss() > 0 ? CoachWords::cost(verdict, {}) : QString());
    m_verdict->showBars(verdict);
}

} // namespace twenty48::ui
