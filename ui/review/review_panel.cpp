#include "ui/review/review_panel.h"

#include "engine/move.h"
#include "ui/review/coach_words.h"
#include "ui/review/report_words.h"
#include "ui/style/paint.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

namespace twenty48::ui {

/// A titled list of moves to jump to. It hides itself while it is empty.
class ReviewPanel::MoveList : public QWidget {
public:
    struct Entry {
        /// Index of the turn.
        std::size_t move = 0;
        QString note;

        bool operator==(const Entry&) const = default;
    };

    using Pick = std::function<void(std::size_t move)>;
    /// Whether the row of the move that is shown stays pressed.
    enum class Marking : std::uint8_t { None, Current };

    MoveList(const QString& title, Marking marking, Pick picked, QWidget* parent)
        : QWidget(parent), m_marking(marking), m_picked(std::move(picked))
    {
        setLayout(makeStack({makeCaption(title, this)}, 6));
        hide();
    }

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
        row->setCheckable(m_marking == Marking::Current);
        row->setAccessibleDescription(entry.note);
        auto* number = new QLabel(row->text(), row);
        number->setFont(sized(font(), em(this), QFont::DemiBold));
        QHBoxLayout* texts = makeRow({number, makeLabel(entry.note, row)}, 12);
        texts->setStretch(1, 1);
        row->setLayout(texts);
        row->setMinimumHeight(em(this) * 3 + fontMetrics().lineSpacing() * static_cast<int>(entry.note.count('\n')));
        row->layout()->setContentsMargins(14, 0, 14, 0);
        connect(row, &Button::clicked, this, [this, move = entry.move] { m_picked(move); });
        layout()->addWidget(row);
        m_rows << row;
    }

    Marking m_marking;
    Pick m_picked;
    std::vector<Entry> m_entries;
    QList<Button*> m_rows;
};

ReviewPanel::ReviewPanel(const Settings& settings, const Game& game, ReplayMode mode, QWidget* parent)
    : QWidget(parent),
      m_game(game),
      m_mode(mode),
      m_story(makeLabel({}, this)),
      m_detail(makeLabel({}, this, QPalette::PlaceholderText)),
      m_chart(new GameChart(settings, mode == ReplayMode::Replay ? GameChart::Tools::Shown : GameChart::Tools::Hidden,
                            this)),
      m_moves(new MoveList(
          mode == ReplayMode::Replay ? tr("Bookmarks") : tr("Moments to look at"), MoveList::Marking::Current,
          [this](std::size_t move) { emit movePicked(move); }, this)),
      m_endgames(new MoveList(
          tr("Endgames to train"), MoveList::Marking::None, [this](std::size_t move) { emit endgamePicked(move); },
          this)),
      m_claim(new CheckBox(tr("I played this game: count it in my level, habits and puzzles"), this)),
      m_goal(new GoalCard(settings, this)),
      m_review(new Button(tr("Review"), this)),
      m_playOn(new Button(tr("Play on from here"), this))
{
    m_story->setObjectName("story");
    m_story->setFont(sized(font(), em(this) * 1.3, QFont::Bold));
    m_detail->setObjectName("level");
    m_playOn->setToolTip(tr("Starts a practice game from this board"));
    QHBoxLayout* buttons = makeRow({m_review, m_playOn}, 6);
    setLayout(makeStack({m_story, m_detail, m_chart, m_moves, m_endgames, m_claim, nullptr, m_goal, buttons}, 6));
    if (mode == ReplayMode::Review)
        m_playOn->hide();

    connect(m_chart, &GameChart::movePicked, this, &ReviewPanel::movePicked);
    connect(m_claim, &QCheckBox::clicked, this, &ReviewPanel::claimChanged);
    connect(m_review, &Button::clicked, this, &ReviewPanel::reviewRequested);
    connect(m_playOn, &Button::clicked, this, &ReviewPanel::playOnRequested);
}

void ReviewPanel::showReview(ReviewState state)
{
    m_state = std::move(state);
    const coach::Report* report = m_state.report.get();
    const bool tellsStory = report && m_mode == ReplayMode::Review;
    m_story->setText(tellsStory ? ReportWords::story(report->story) : QString());
    m_story->setVisible(tellsStory);
    m_detail->setText(!report      ? progress()
                      : tellsStory ? ReportWords::level(report->summary, m_state.usualAccuracy)
                                   : tr("Luck of the new tiles: %1").arg(CoachWords::luck(report->summary.luck)));
    m_chart->showReview(m_state.verdicts, report);
    m_chart->setVisible(report != nullptr);
    m_claim->setVisible(tellsStory && m_state.claimed.has_value());
    m_claim->setChecked(m_state.claimed.value_or(false));
    const bool setsGoal = tellsStory && m_state.setsGoal;
    m_goal->showGoal(setsGoal ? std::optional(coach::Goal::after(report->tally)) : std::nullopt);
    m_review->setVisible(!tellsStory && !m_state.running && m_state.allowed && m_game.moveCount() > 0);
    if (tellsStory) {
        showMoments();
        showEndgames();
    }
}

QString ReviewPanel::progress() const
{
    if (!m_state.allowed)
        return tr("A strict game can be reviewed once it is over.");
    if (m_state.solved)
        return CoachWords::solving(*m_state.solved);
    if (!m_state.running)
        return tr("The coach can grade each move and show where the game turned.");
    return tr("Moves reviewed: %1 of %2")
        .arg(Words::number(m_state.verdicts.size()), Words::number(m_game.moveCount()));
}

void ReviewPanel::showMoments()
{
    std::vector<MoveList::Entry> entries;
    for (const auto [move, unlucky] : m_state.report->summary.turningPoints) {
        const coach::GradedMove& graded = m_state.verdicts[move];
        const coach::Flaw flaw =
            coach::flawOf(m_game.rules(), m_game.positionAt(move).board, graded.played, graded.best);
        entries.push_back({move, unlucky ? tr("An unlucky tile") : FlawWords::harm(flaw)});
    }
    std::ranges::sort(entries, {}, &MoveList::Entry::move);
    m_moves->setEntries(entries);
}

void ReviewPanel::showEndgames()
{
    std::vector<MoveList::Entry> entries;
    for (const coach::PlayedEndgame& played : m_state.report->endgames) {
        QStringList lines{CoachWords::endgame(played.formation),
                          played.fit ? CoachWords::fit(*played.fit) : tr("Solve its table to grade it")};
        if (played.fit && played.graded < played.moveCount())
            lines << tr("%1 of %2 moves graded").arg(Words::number(played.graded), Words::number(played.moveCount()));
        entries.push_back({played.from, lines.join('\n')});
    }
    m_endgames->setEntries(entries);
}

void ReviewPanel::showBookmarks(const std::set<std::size_t>& bookmarks)
{
    constexpr std::size_t mostListed = 100;
    std::vector<MoveList::Entry> entries;
    for (const std::size_t move : bookmarks) {
        if (move <= m_game.moveCount() && entries.size() < mostListed)
            entries.push_back({move, {}});
    }
    if (m_mode == ReplayMode::Replay)
        m_moves->setEntries(entries);
}

void ReviewPanel::showMove(std::size_t move)
{
    m_chart->showMove(move);
    m_moves->setCurrentMove(move);
    m_playOn->setEnabled(m_state.allowed && (move < m_game.moveCount() || !isStuck(m_game.board())));
}

QString ReviewPanel::spokenSummary() const
{
    return QStringList{m_story->text(), m_detail->text(), m_goal->spoken()}.join(' ').simplified();
}

} // namespace twenty48::ui
