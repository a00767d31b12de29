#include "ui/learn/puzzle_page.h"

#include "engine/coach/review/board_features.h"
#include "engine/move.h"
#include "ui/review/coach_words.h"
#include "ui/review/report_words.h"
#include "ui/style/paint.h"
#include "ui/words.h"

#include <QAbstractItemView>

namespace twenty48::ui {
namespace {

Choices<std::optional<coach::Habit>> habitsToPractise()
{
    Choices<std::optional<coach::Habit>> choices{{PuzzlePage::tr("A mix"), std::nullopt}};
    for (const coach::Habit habit : coach::allHabits)
        choices.push_back({ReportWords::skill(habit), habit});
    return choices;
}

class HabitChooser : public Chooser<std::optional<coach::Habit>> {
public:
    explicit HabitChooser(Page& page) : Chooser(PuzzlePage::tr("Skill"), habitsToPractise(), &page), m_page(page) {}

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
    return puzzle.endgame ? puzzle.endgame->formation.wallsOn(puzzle.board) : std::vector<Cell>();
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

    connect(m_habits, &QComboBox::currentIndexChanged, this, [this] {
        beginSet();
        emit habitChosen();
    });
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

void PuzzlePage::keepTo(const coach::Formation& formation)
{
    m_endgame = CoachWords::endgame(formation);
    m_habits->hide();
}

void PuzzlePage::showNoPuzzle()
{
    if (m_endgame) {
        setOnward(tr("Done"), true);
        return explain({{.text = tr("That was your last mistake in this endgame.")}});
    }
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
    // A puzzle that was skipped takes no place in the set.
    if (isSetOver())
        beginSet();
    else if (m_puzzle && !m_isAnswered)
        m_asked = std::max(m_asked - 1, 0);
    m_asked += puzzle ? 1 : 0;
    m_puzzle = std::move(puzzle);
    m_isAnswered = false;
    for (QWidget* button : m_puzzleButtons)
        button->setEnabled(m_puzzle.has_value());
    showState();
}

void PuzzlePage::showState()
{
    setOnward(isSetOver() ? tr("Five more") : m_isAnswered ? tr("Next") : tr("Skip"), m_isAnswered);
    if (m_endgame)
        setSubtitle(*m_endgame);
    else if (isSetOver())
        setSubtitle(tr("%1 of %2 solved").arg(m_solved).arg(setSize));
    else
        setSubtitle(m_puzzle ? Words::joined({tr("%1 of %2").arg(m_asked).arg(setSize), nameOf(m_puzzle->difficulty)})
                             : QString());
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
        reply.completes = isSetOver() && isRight && 2 * m_solved > setSize;
        if (isSetOver())
            reply.explanation.comment.text +=
                ' ' + tr("That ends the set: you solved %1 of %2.").arg(m_solved).arg(setSize);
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
    const QString reason = puzzle.endgame ? CoachWords::chancesLeft(puzzle.endgame->chances, puzzle.verdict.played)
                                          : FlawWords::merit({puzzle.trap()}, puzzle.verdict.best);
    return {step, NextMove::AnswersAgain, {correct(reason), marks}};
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
    const QString reason = puzzle.endgame ? CoachWords::chancesLeft(puzzle.endgame->chances, move)
                                          : FlawWords::comparison(flaw, move, puzzle.verdict.best);
    return {step, NextMove::AnswersAgain, {notQuite(reason), marks}};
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
        return tr("You once went wrong in this endgame. Find the move with the best chance to build %1.")
            .arg(Words::tile(m_puzzle->endgame->formation.goal()));
    }
    if (origin == Origin::OwnMistake)
        return tr("You once went wrong here. Find the best move, and play it.");
    if (origin == Origin::MissedBefore)
        return tr("You missed this one before. Find the best move, and play it.");
    const QString task = tr("Find the best move, and play it.");
    const std::optional<coach::Habit> practised = habit();
    return practised ? task + ' ' + ReportWords::goal({practised, {}}) : task;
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

} // namespace twenty48::ui
