#include "ui/learn/puzzle_page.h"

#include "engine/coach/review/board_features.h"
#include "engine/move.h"
#include "ui/review/coach_words.h"
#include "ui/review/flaw_words.h"
#include "ui/style/paint.h"
#include "ui/words.h"

#include <QAbstractItemView>

namespace twenty48::ui {
namespace {

Choices<std::optional<coach::Habit>> habitsToPractise()
{
    Choices<std::optional<coach::Habit>> choices{{PuzzlePage::tr("All habits"), std::nullopt}};
    for (const coach::Habit habit : coach::allHabits)
        choices.push_back({FlawWords::habit(habit), habit});
    return choices;
}

class HabitChooser : public Chooser<std::optional<coach::Habit>> {
public:
    explicit HabitChooser(Page& page) : Chooser(PuzzlePage::tr("Habit"), habitsToPractise(), &page), m_page(page) {}

    /// In a narrow window the list is wider than the box.
    void showPopup() override
    {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + em(this));
        Chooser::showPopup();
    }

    /// Left with the focus, it would take the answer's arrow key for another choice.
    void hidePopup() override
    {
        const bool wasOpen = view()->isVisible();
        Chooser::hidePopup();
        if (wasOpen)
            m_page.takeFocus();
    }

private:
    Page& m_page;
};

std::optional<Spawn> fatalSpawnOn(const Board& slid, const Rules& rules)
{
    for (const Tile tile : {tileTwo, tileFour}) {
        if (rules.foursPercent == (tile == tileTwo ? 100 : 0))
            continue;
        for (int index = 0; index < slid.size().cellCount(); ++index) {
            Board board = slid;
            if (std::exchange(board.tiles()[index], tile).isEmpty() && isStuck(board))
                return Spawn{slid.size().cellAt(index), tile};
        }
    }
    return std::nullopt;
}

std::vector<Cell> wallsOf(const coach::Puzzle& puzzle)
{
    return puzzle.endgame ? puzzle.endgame->formation.walls() : std::vector<Cell>();
}

QString costOf(coach::GradedMove verdict, Direction move)
{
    verdict.played = move;
    return CoachWords::cost(verdict, certaintyOf(verdict));
}

} // namespace

PuzzlePage::PuzzlePage(std::optional<coach::Habit> habit, const Settings& settings)
    : ExercisePage(tr("Puzzles"), settings),
      m_habits(new HabitChooser(*this)),
      m_playOn(new Button(Icon::Play, tr("Play on from here"), this))
{
    m_habits->setValue(habit);
    headerRow()->addWidget(m_habits);
    setTabOrder(m_habits, &view());
    const auto arrow = [this](Direction move) {
        auto* button = new Button(iconFor(move), Words::direction(move), this);
        connect(button, &Button::clicked, this, [this, move] { play(move); });
        return button;
    };
    auto* analysis = new Button(Icon::Analyse, infoOf(Command::Analysis).label(), this);
    m_puzzleButtons = {arrow(Direction::Left),
                       arrow(Direction::Up),
                       arrow(Direction::Down),
                       arrow(Direction::Right),
                       nullptr,
                       analysis,
                       m_playOn};
    addButtons(m_puzzleButtons);
    m_puzzleButtons.removeAll(nullptr);

    connect(m_habits, &QComboBox::currentIndexChanged, this, &PuzzlePage::habitChosen);
    connect(analysis, &Button::clicked, this, &PuzzlePage::analyse);
    connect(m_playOn, &Button::clicked, this, [this] { emit playOnRequested(m_puzzle->board, m_puzzle->rules); });
    showWaiting();
}

bool PuzzlePage::analyse()
{
    if (m_puzzle && m_puzzle->endgame)
        emit endgameRequested(m_puzzle->endgame->formation, m_puzzle->board);
    else if (m_puzzle)
        emit analysisRequested(m_puzzle->board, m_puzzle->rules);
    return true;
}

void PuzzlePage::showWaiting()
{
    setPuzzle(std::nullopt);
    ask(Board(), Rules().goal, {{.text = tr("Looking for a puzzle…")}});
}

void PuzzlePage::showNoPuzzle()
{
    explain(
        {{.text = tr(
              "The coach could not make a puzzle. Its data may be missing; installing the game again restores it.")}});
}

void PuzzlePage::showPuzzle(coach::Puzzle puzzle, Origin origin)
{
    setPuzzle(std::move(puzzle));
    ask(m_puzzle->board, m_puzzle->rules.goal, {{.text = question(origin)}, {.dimmed = wallsOf(*m_puzzle)}});
}

void PuzzlePage::setPuzzle(std::optional<coach::Puzzle> puzzle)
{
    m_puzzle = std::move(puzzle);
    m_isAnswered = false;
    for (QWidget* button : m_puzzleButtons)
        button->setEnabled(m_puzzle.has_value());
    showState();
}

void PuzzlePage::showState()
{
    setOnward(m_isAnswered ? tr("Next") : tr("Skip"), m_isAnswered);
    const QString difficulty = m_puzzle ? nameOf(m_puzzle->difficulty) : QString();
    setSubtitle(Words::joined({difficulty, m_solved > 0 ? tr("%n solved", nullptr, m_solved) : QString()}));
}

std::optional<ExercisePage::Reply> PuzzlePage::replyTo(Direction move)
{
    if (!m_puzzle || !m_puzzle->verdict.losses[indexOf(move)])
        return std::nullopt;
    const bool isRight = m_puzzle->isSolvedBy(move);
    Reply reply = isRight ? replyToRight(*m_puzzle, move) : replyToWrong(*m_puzzle, move);
    // Later moves are only shown, for the player to see what they would have done.
    if (!std::exchange(m_isAnswered, true)) {
        m_solved += isRight ? 1 : 0;
        showState();
        emit answered(isRight);
    }
    return reply;
}

ExercisePage::Reply PuzzlePage::replyToRight(const coach::Puzzle& puzzle, Direction move)
{
    const Step step = slideAlone(puzzle.board, move);
    BoardMarks marks{.best = move, .ringTone = BoardMarks::Tone::Good, .dimmed = wallsOf(puzzle)};
    // What keeps a crowded board alive is the pair that is left.
    marks.ringed = puzzle.habit() == coach::Habit::RisksEnd ? coach::Afterstate(puzzle.board, move).largestPair()
                                                            : marksAfter(step, puzzle.trap());
    return {step, NextMove::AnswersAgain, {correct(praiseFor(puzzle)), marks}};
}

ExercisePage::Reply PuzzlePage::replyToWrong(const coach::Puzzle& puzzle, Direction move)
{
    const coach::Flaw& flaw = puzzle.flaws[indexOf(move)];
    Step step = slideAlone(puzzle.board, move);
    BoardMarks marks{.ringed = marksAfter(step, flaw), .dimmed = cellsAfter(step, wallsOf(puzzle))};
    // If a new tile could now end the game, that tile comes.
    const bool mayEndAtOnce = flaw.kind == coach::Flaw::Kind::EndsGame || flaw.kind == coach::Flaw::Kind::RisksEnd;
    if (const std::optional<Spawn> spawn = mayEndAtOnce ? fatalSpawnOn(step.after, puzzle.rules) : std::nullopt) {
        step.after[spawn->at] = spawn->tile;
        step.transitions.emplace_back(*spawn);
        marks = {.faded = true, .ringed = {spawn->at}};
    }
    const QString reason = puzzle.endgame
                               ? CoachWords::chancesLeft(puzzle.endgame->chances, move)
                               : FlawWords::fault(flaw, move) + ' ' + FlawWords::remedy(flaw, puzzle.verdict.best);
    return {step, NextMove::AnswersAgain, {notQuite(reason), marks, costOf(puzzle.verdict, move)}};
}

void PuzzlePage::resizeEvent(QResizeEvent* event)
{
    ExercisePage::resizeEvent(event);
    undoButton().setVisible(!isNarrow());           // The arrows answer again without it.
    m_playOn->setVisible(width() >= em(this) * 31); // The analysis board offers it too.
    m_habits->setMaximumWidth(width() * 2 / 5);
}

QString PuzzlePage::question(Origin origin) const
{
    if (m_puzzle->endgame) {
        return tr("You once went wrong in this endgame. Find the best move to build %1 without moving the walls, "
                  "the tiles from %1 up.")
            .arg(Words::tile(m_puzzle->endgame->formation.goal()));
    }
    if (origin == Origin::OwnMistake)
        return tr("You once went wrong here. Find the best move, and play it.");
    if (origin == Origin::MissedBefore)
        return tr("You missed this one before. Find the best move, and play it.");
    const QString task = tr("Find the best move, and play it.");
    const std::optional<coach::Habit> practised = habit();
    return practised ? task + ' ' + FlawWords::advice(*practised) : task;
}

QString PuzzlePage::nameOf(coach::Difficulty level)
{
    switch (level) {
    case coach::Difficulty::Easy:
        return tr("Easy");
    case coach::Difficulty::Medium:
        return tr("Medium");
    case coach::Difficulty::Hard:
        break;
    }
    return tr("Hard");
}

QString PuzzlePage::praiseFor(const coach::Puzzle& puzzle)
{
    if (puzzle.endgame)
        return CoachWords::chancesLeft(puzzle.endgame->chances, puzzle.verdict.played);
    using Kind = coach::Flaw::Kind;
    const coach::Flaw& flaw = puzzle.trap();
    const QString best = Words::direction(puzzle.verdict.best);
    const QString tempting = Words::direction(puzzle.verdict.played);
    const QString lowRisk = Words::percent(flaw.betterAmount / 100.0);
    const QString highRisk = Words::percent(flaw.amount / 100.0);
    const auto tile = [&](std::size_t index) { return Words::tile(flaw.tiles.at(index)); };
    switch (flaw.kind) {
    case Kind::EndsGame:
    case Kind::RisksEnd:
        return tr("The risk that the next tile ends the game is %3 after %1, and %4 after %2.")
            .arg(best, tempting, lowRisk, highRisk);
    case Kind::RisksEndSoon:
        return tr("The risk of losing within a few moves is %3 after %1, and %4 after %2.")
            .arg(best, tempting, lowRisk, highRisk);
    case Kind::RisksCorner:
        return tr("The risk of being forced out of the corner is %3 after %1, and %4 after %2.")
            .arg(best, tempting, lowRisk, highRisk);
    case Kind::RisksLift:
        return tr("The risk of having to lift the anchor row is %3 after %1, and %4 after %2.")
            .arg(best, tempting, lowRisk, highRisk);
    case Kind::LeavesCorner:
        return tr("%1 keeps the corner. %2 would take %3 out of it.").arg(best, tempting, tile(0));
    case Kind::LiftsRow:
        return tr("%1 keeps the anchor row on its wall. %2 would lift it.").arg(best, tempting);
    case Kind::MissesCorner:
        return tr("%1 puts %3 in a corner. %2 would leave it outside.").arg(best, tempting, tile(0));
    case Kind::MissesMerge:
        return tr("%1 merges the two %3 tiles. %2 would pass over them.").arg(best, tempting, tile(0));
    case Kind::CrowdsBoard:
        return tr("%1 merges more than %2, and so frees more cells.").arg(best, tempting);
    case Kind::TrapsTile:
        return tr("%2 would trap the %3 among larger tiles. %1 avoids that.").arg(best, tempting, tile(0));
    case Kind::WedgesTile:
        return tr("%2 would wedge the %3 between %4 and %5. %1 avoids that.")
            .arg(best, tempting, tile(0), tile(1), tile(2));
    case Kind::BreaksPair:
        return tr("%1 lines up two %3 tiles for the next move. %2 would not.").arg(best, tempting, tile(0));
    case Kind::SplitsChain:
        return tr("%1 leaves %3 beside %4, as a chain. %2 would not.").arg(best, tempting, tile(0), tile(1));
    default:
        // No fair puzzle turns on the others, but a stored mistake may.
        return CoachWords::sentence(FlawWords::merit(flaw));
    }
}

} // namespace twenty48::ui
