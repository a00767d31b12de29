#include "ui/review/review_panel.h"

#include "engine/move.h"
#include "ui/review/coach_words.h"
#include "ui/review/flaw_words.h"
#include "ui/review/report_words.h"
#include "ui/style/paint.h"
#include "ui/widgets/check_box.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

namespace twenty48::ui {

/// A titled list of moves to jump to. It hides itself while it is empty.
class ReviewPanel::MoveList : public QWidget {
public:
    struct Entry {
        /// Index of the turn.
        std::size_t move = 0;
        QString note;
        QColor noteColour;

        bool operator==(const Entry&) const = default;
    };

    MoveList(const QString& title, ReviewPanel* panel) : QWidget(panel), m_panel(panel)
    {
        setLayout(makeStack({makeCaption(title, this)}, 6));
        hide();
    }

    const std::vector<Entry>& entries() const { return m_entries; }

    void setEntries(const std::vector<Entry>& entries)
    {
        if (std::exchange(m_entries, entries) == entries)
            return;
        qDeleteAll(std::exchange(m_rows, {}));
        for (const Entry& entry : entries)
            addRow(entry);
        setVisible(!entries.empty());
    }

    void setCurrentMove(std::size_t move)
    {
        for (qsizetype index = 0; index < m_rows.size(); ++index)
            m_rows[index]->setChecked(m_entries[index].move == move);
    }

private:
    void addRow(const Entry& entry)
    {
        auto* row =
            new Button(ReviewPanel::tr("Move %1").arg(Words::number(entry.move + 1)), this, Button::Look::Choice);
        row->setShowsLabel(false);
        row->setCheckable(true);
        row->setAccessibleDescription(entry.note);
        auto* note = new QLabel(entry.note, row);
        QPalette colours;
        colours.setColor(note->foregroundRole(), entry.noteColour);
        note->setPalette(colours);
        row->setLayout(makeRow({new QLabel(row->text(), row), nullptr, note}));
        row->layout()->setContentsMargins(14, 0, 14, 0);
        connect(row, &Button::clicked, this, [this, move = entry.move] { emit m_panel->movePicked(move); });
        layout()->addWidget(row);
        m_rows << row;
    }

    ReviewPanel* m_panel;
    std::vector<Entry> m_entries;
    QList<Button*> m_rows;
};

ReviewPanel::ReviewPanel(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_progress(makeLabel({}, this, QPalette::PlaceholderText)),
      m_startOrCancel(new Button({}, this)),
      m_report(new QWidget(this)),
      m_story(makeLabel({}, m_report)),
      m_cardColumn(new QVBoxLayout),
      m_advice(makeLabel({}, m_report)),
      m_lesson(new Button(tr("Lesson"), m_report)),
      m_chart(new GameChart(settings, m_report)),
      m_praiseCaption(makeCaption(tr("What went well"), m_report)),
      m_praise(makeLabel({}, m_report)),
      m_accuracy(new StatBox(tr("Accuracy"), this)),
      m_luck(new StatBox(tr("Luck"), this)),
      m_roughNote(makeCaption(
          tr("The grading is rough: on these boards the coach flags only risks that it can demonstrate."), this)),
      m_claim(new CheckBox(tr("I played this game: count it in my level, habits and puzzles"), this)),
      m_costUnit(makeCaption({}, this)),
      m_bars(new BarList(tr("The four moves"), this)),
      m_turningPoints(new MoveList(tr("Turning points"), this)),
      m_bookmarks(new MoveList(tr("Bookmarks"), this)),
      m_playOn(new Button(tr("Play on from here"), this))
{
    layOutReport();
    m_accuracy->setObjectName("accuracy");
    m_bars->setObjectName("bars");
    m_accuracy->setToolTip(tr("100% for always playing the coach's best move, and 0% for doing no better than random "
                              "moves would have on the same boards. The new tiles do not change it."));
    m_luck->setToolTip(tr("Whether the new tiles, all added up, left you better or worse boards than average tiles "
                          "would have."));
    for (StatBox* box : {m_accuracy, m_luck})
        box->setAccessibleDescription(box->toolTip());
    m_playOn->setToolTip(tr("Starts a practice game from this board"));

    QVBoxLayout* column =
        makeStack({m_report, m_roughNote, m_claim, m_turningPoints, m_bookmarks, m_playOn, nullptr}, 10);
    column->insertLayout(column->indexOf(m_roughNote), makeRow({m_accuracy, m_luck}));
    column->insertLayout(column->indexOf(m_turningPoints), makeStack({m_costUnit, m_bars}, 2));
    // First, so that a small window shows the wait and how to end it.
    column->insertLayout(0, makeRow({m_progress, m_startOrCancel}));
    m_progress->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setLayout(column);

    connect(m_chart, &GameChart::movePicked, this, &ReviewPanel::movePicked);
    connect(m_lesson, &Button::clicked, this, [this] { emit lessonRequested(m_state.report->habits.front().habit); });
    connect(m_claim, &QCheckBox::clicked, this, &ReviewPanel::claimChanged);
    connect(m_playOn, &Button::clicked, this, &ReviewPanel::playOnRequested);
    connect(m_startOrCancel, &Button::clicked, this, [this] {
        if (m_state.running)
            emit cancelRequested();
        else
            emit startRequested();
    });
}

void ReviewPanel::layOutReport()
{
    m_story->setObjectName("story");
    m_story->setFont(sized(font(), em(this) * 1.06, QFont::DemiBold));
    m_lesson->setFont(sized(font(), em(this) * 0.9));
    QHBoxLayout* advice = makeRow({m_advice, m_lesson});
    advice->setStretch(0, 1);
    QVBoxLayout* column =
        makeStack({m_story, makeCaption(tr("What cost you most"), m_report), m_chart, m_praiseCaption, m_praise}, 6);
    column->insertLayout(column->indexOf(m_chart), m_cardColumn);
    column->insertLayout(column->indexOf(m_chart), advice);
    m_report->setLayout(column);
}

void ReviewPanel::showReview(ReviewState state)
{
    if (state.report != m_state.report)
        qDeleteAll(std::exchange(m_cards, {}));
    m_state = std::move(state);
    m_summary = m_state.report ? m_state.report->summary : coach::summarise(m_state.verdicts);
    m_roughNote->setVisible(m_summary.rough);
    for (QWidget* finding : std::initializer_list<QWidget*>{m_accuracy, m_luck, m_costUnit, m_bars})
        finding->setVisible(m_state.hasBegun());
    const QString unknown = QStringLiteral("–");
    m_accuracy->setValue(m_state.verdicts.empty() ? unknown : Words::percent(m_summary.accuracy / 100));
    m_luck->setValue(m_state.isComplete() ? CoachWords::luck(m_summary.luck) : unknown);
    m_claim->setVisible(m_state.isComplete() && m_state.claimed.has_value());
    m_claim->setChecked(m_state.claimed.value_or(false));
    showProgress();
    showTurningPoints();
    m_chart->setVerdicts(m_state.verdicts);
    m_report->setVisible(m_state.isComplete());
    if (m_state.isComplete())
        showReport();
}

void ReviewPanel::showReport()
{
    const coach::Report& report = *m_state.report;
    m_story->setText(ReportWords::story(report));
    m_praise->setText(report.praise ? ReportWords::praise(*report.praise) : QString());
    m_praise->setVisible(report.praise.has_value());
    m_praiseCaption->setVisible(report.praise.has_value());
    std::vector<LineChart::Marker> markers;
    markers.reserve(m_turningPoints->entries().size());
    for (const MoveList::Entry& point : m_turningPoints->entries())
        markers.push_back({point.move, point.noteColour});
    m_chart->setMilestones(report.milestones);
    m_chart->showChances(report.chances, std::move(markers));
    showHabits();
}

void ReviewPanel::showHabits()
{
    const std::vector<coach::HabitCost>& habits = m_state.report->habits;
    for (auto index = static_cast<std::size_t>(m_cards.size()); index < habits.size(); ++index) {
        auto* card = new HabitCard(habits[index].habit, m_report);
        if (!habits[index].moves.empty())
            card->offerExamples();
        connect(card, &HabitCard::practiceRequested, this, &ReviewPanel::practiceRequested);
        connect(card, &HabitCard::examplesRequested, this,
                [this, index] { pickExample(m_state.report->habits[index]); });
        m_cardColumn->addWidget(card);
        // Made last, its buttons would otherwise come last.
        Button* previous = m_cards.empty() ? m_startOrCancel : m_cards.back()->buttons().back();
        for (Button* button : card->buttons())
            setTabOrder(std::exchange(previous, button), button);
        m_cards << card;
    }
    for (std::size_t index = 0; index < habits.size(); ++index) {
        m_cards[static_cast<qsizetype>(index)]->showCost(
            ReportWords::frequency(habits[index].habit, m_state.report->tally, m_state.lastGame), habits[index].share,
            m_settings.theme().bad, index == 0);
    }
    m_advice->setText(habits.empty() ? tr("No kind of error came up often enough to be a habit.")
                                     : FlawWords::advice(habits.front().habit));
    m_lesson->setVisible(!habits.empty());
    m_lesson->setAccessibleDescription(m_advice->text());
}

void ReviewPanel::pickExample(const coach::HabitCost& habit)
{
    const auto shown = std::ranges::find(habit.moves, m_move);
    const std::size_t next =
        shown == habit.moves.end() ? 0 : static_cast<std::size_t>(shown - habit.moves.begin() + 1) % habit.moves.size();
    emit examplePicked(habit.moves[next], habit.habit, next + 1, habit.moves.size());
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
    QStringList sentences{m_story->text()};
    QStringList habits;
    for (const HabitCard* card : m_cards)
        habits << FlawWords::habit(card->habit());
    if (!habits.empty())
        sentences << tr("What cost you most: %1.").arg(habits.join(", "));
    sentences << m_advice->text() << m_praise->text()
              << tr("Accuracy %1.").arg(Words::percent(m_summary.accuracy / 100));
    if (m_summary.rough)
        sentences << m_roughNote->text();
    return sentences.join(' ').simplified();
}

QString ReviewPanel::spokenVerdict() const
{
    const QString chance =
        m_chart->chance().isEmpty() ? QString() : tr("Chance of building %1.").arg(m_chart->chance());
    return m_state.hasBegun() ? QStringList{m_comment.spoken(), m_cost, chance}.join(' ').simplified() : QString();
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

void ReviewPanel::showTurningPoints()
{
    if (m_state.running)
        return m_turningPoints->setEntries({});
    const Theme& theme = m_settings.theme();
    std::vector<MoveList::Entry> entries;
    for (const coach::TurningPoint& point : m_summary.turningPoints) {
        const coach::Grade grade = m_state.verdicts[point.move].grade;
        QColor colour = point.unlucky ? theme.mutedText : theme.gradeColour(grade);
        QString note = point.unlucky ? tr("Unlucky tile") : CoachWords::grade(grade);
        if (wasLostAt(point.move)) {
            colour = theme.gradeColour(coach::Grade::Blunder);
            note = Words::joined({tr("Lost here"), note});
        }
        entries.push_back({point.move, note, colour});
    }
    std::ranges::sort(entries, {}, &MoveList::Entry::move);
    m_turningPoints->setEntries(entries);
}

void ReviewPanel::showBookmarks(const std::set<std::size_t>& bookmarks)
{
    constexpr std::size_t mostListed = 100;
    std::vector<MoveList::Entry> entries;
    for (const std::size_t move : bookmarks) {
        if (move <= m_state.moveCount && entries.size() < mostListed)
            entries.push_back({move, {}, m_settings.theme().text});
    }
    m_bookmarks->setEntries(entries);
}

void ReviewPanel::showMove(const Rules& rules, const Board& board, std::size_t move)
{
    m_move = move;
    m_chart->showMove(board, move);
    m_turningPoints->setCurrentMove(move);
    m_bookmarks->setCurrentMove(move);
    m_playOn->setEnabled(m_state.allowed && !isStuck(board));
    const std::optional<coach::GradedMove> verdict =
        move < m_state.verdicts.size() ? std::optional(m_state.verdicts[move]) : std::nullopt;
    showBars(verdict);
    m_cost = verdict && verdict->loss() > 0 ? CoachWords::cost(*verdict, {}) : QString();
    m_comment = commentOn(rules, board, move);
}

void ReviewPanel::showBars(const std::optional<coach::GradedMove>& verdict)
{
    const Theme& theme = m_settings.theme();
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
    m_costUnit->setText(verdict ? CoachWords::costCaptionOf(*verdict) : CoachWords::costCaption({}));
    m_bars->setAccessibleDescription(m_costUnit->text());
    m_bars->setBars(std::move(bars));
}

MoveComment ReviewPanel::commentOn(const Rules& rules, const Board& board, std::size_t move) const
{
    if (move >= m_state.verdicts.size())
        return {.text = move == m_state.moveCount ? tr("This is the last position.")
                                                  : tr("This move has not been reviewed yet.")};
    const coach::GradedMove& verdict = m_state.verdicts[move];
    const auto showsIt = [move](const coach::HabitCost& habit) { return std::ranges::count(habit.moves, move) > 0; };
    MoveComment comment =
        MoveComment::on(rules, board, verdict, m_state.report && std::ranges::any_of(m_state.report->habits, showsIt));
    const coach::Story story = m_state.report ? m_state.report->story : coach::Story();
    if (story.move == move && story.cell && std::ranges::count(comment.flaw.cells, *story.cell) == 0) {
        comment.text += ' ' + ReportWords::storyAtItsMove(story);
        comment.flaw.cells.push_back(*story.cell);
    }
    if (wasLostAt(move))
        comment.text.prepend(tr("The game was lost here.") + ' ');
    if (std::ranges::count(m_summary.turningPoints, coach::TurningPoint{move, true}) > 0)
        comment = {tr("Unlucky tile"), coach::Grade::Forced, comment.text + ' ' + tr("The new tile did the harm."),
                   comment.flaw};
    if (verdict.byTable)
        comment.text += ' ' + tr("Graded by an endgame table.");
    if (verdict.rough)
        comment.text += ' ' + tr("This grade is rough.");
    return comment;
}

} // namespace twenty48::ui
