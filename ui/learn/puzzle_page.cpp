#include "ui/learn/puzzle_page.h"

#include "ui/board/board_speech.h"
#include "ui/learn/puzzle_shots.h"
#include "ui/learn/puzzle_words.h"
#include "ui/review/coach_words.h"
#include "ui/review/flaw_words.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace twenty48::ui {
namespace {

/// As on a keyboard.
constexpr std::array arrowOrder{Direction::Left, Direction::Up, Direction::Down, Direction::Right};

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

std::array<Button*, 4> makeArrows(QWidget* parent)
{
    std::array<Button*, 4> arrows{};
    for (const Direction move : arrowOrder)
        arrows[indexOf(move)] = new Button(iconFor(move), Words::direction(move), parent);
    return arrows;
}

} // namespace

PuzzlePage::PuzzlePage(std::optional<coach::Habit> habit, const Settings& settings)
    : TitledPage(tr("Puzzles")),
      m_habits(new HabitChooser(*this)),
      m_view(new BoardView(settings, this)),
      m_verdict(new VerdictView(settings, this)),
      m_arrows(makeArrows(this)),
      m_analyse(new Button(Icon::Analyse, infoOf(Command::Analysis).label(), this)),
      m_playOn(new Button(Icon::Play, tr("Play on from here"), this)),
      m_next(new Button({}, this)),
      m_demo(*m_view)
{
    m_habits->setValue(habit);
    m_view->acceptMovesOn(this);
    setBoardToRead(m_view);
    setFirstFocus(m_view);

    QHBoxLayout* buttons = makeRow({}, 4);
    for (const Direction move : arrowOrder) {
        buttons->addWidget(m_arrows[indexOf(move)]);
        connect(m_arrows[indexOf(move)], &Button::clicked, this, [this, move] { play(move); });
    }
    buttons->addStretch();
    buttons->addWidget(m_analyse);
    buttons->addWidget(m_playOn);
    buttons->addWidget(m_next);
    headerRow()->addWidget(m_habits);
    QVBoxLayout* column = makeColumn();
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addLayout(inset(makeRow({m_verdict})));
    column->addSpacing(6);
    column->addLayout(inset(buttons));

    m_arrival.setSingleShot(true);
    m_arrival.setInterval(220);
    m_arrival.callOnTimeout(this, [this] { m_view->setMarks(m_marksToCome); });
    connect(m_view, &BoardView::moveRequested, this, &PuzzlePage::play);
    connect(m_habits, &QComboBox::currentIndexChanged, this, &PuzzlePage::habitChosen);
    connect(m_analyse, &Button::clicked, this, &PuzzlePage::analyse);
    connect(m_playOn, &Button::clicked, this, [this] {
        if (m_puzzle)
            emit playOnRequested(m_puzzle->board, m_puzzle->rules);
    });
    connect(m_next, &Button::clicked, this, &PuzzlePage::nextRequested);
    connect(&m_demo, &BoardDemo::finished, this, &PuzzlePage::showRightMove);
    connect(&settings, &Settings::changed, this, &PuzzlePage::refresh);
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
    drop(tr("Looking for a puzzle…"));
}

void PuzzlePage::showNoPuzzle()
{
    drop(tr("The coach could not make a puzzle. Its data may be missing; installing the game again restores it."));
    m_next->setEnabled(true);
    emit spoke(m_notice);
}

void PuzzlePage::drop(const QString& notice)
{
    stopShowing();
    m_puzzle.reset();
    m_move.reset();
    m_notice = notice;
    m_view->showBoard(Board(), Rules().goal);
    refresh();
}

void PuzzlePage::ask(coach::Puzzle puzzle, Origin origin)
{
    stopShowing();
    m_view->dealBoard(puzzle.board, puzzle.rules.goal);
    m_puzzle = std::move(puzzle);
    m_view->setMarks({.dimmed = wallsOf(*m_puzzle)});
    m_origin = origin;
    m_move.reset();
    refresh();
    emit spoke(m_verdict->spokenText() + ' ' + BoardSpeech::wholeBoard(m_view->board()));
}

void PuzzlePage::play(Direction move)
{
    if (!m_puzzle)
        return;
    if (!m_puzzle->verdict.losses[indexOf(move)]) {
        if (!m_move)
            m_view->showBlocked(move);
        emit spoke(tr("Blocked."));
        return;
    }
    const bool isAnswer = !std::exchange(m_move, move);
    const bool isRight = m_puzzle->isSolvedBy(move);
    m_solved += isAnswer && isRight ? 1 : 0;
    stopShowing();
    m_view->showBoard(m_puzzle->board, m_puzzle->rules.goal);
    if (isRight)
        showRightMove();
    else
        m_demo.play({harmOf(*m_puzzle, move)});
    refresh();
    emit spoke(m_verdict->spokenText() + ' ' + tr("Press Enter to go on."));
    if (isAnswer)
        emit answered(isRight);
}

void PuzzlePage::showRightMove()
{
    if (!m_puzzle || !m_move)
        return;
    const BoardDemo::Shot shot = m_puzzle->isSolvedBy(*m_move)
                                     ? meritOf(*m_puzzle, *m_move, m_puzzle->trap())
                                     : meritOf(*m_puzzle, m_puzzle->verdict.best, m_puzzle->flaws[indexOf(*m_move)]);
    m_view->showStep(shot.step);
    m_marksToCome = shot.marks;
    m_arrival.start();
}

void PuzzlePage::stopShowing()
{
    m_demo.stop();
    m_arrival.stop();
    m_view->setMarks({});
}

QString PuzzlePage::question() const
{
    if (m_puzzle->endgame) {
        return tr("You once went wrong in this endgame. Find the best move to build %1 without moving the walls, "
                  "the tiles from %1 up.")
            .arg(Words::tile(m_puzzle->endgame->formation.goal()));
    }
    if (m_origin == Origin::OwnMistake)
        return tr("You once went wrong here. Find the best move, and play it.");
    if (m_origin == Origin::MissedBefore)
        return tr("You missed this one before. Find the best move, and play it.");
    const QString task = tr("Find the best move, and play it.");
    const std::optional<coach::Habit> practised = habit();
    return practised ? task + ' ' + FlawWords::advice(*practised) : task;
}

void PuzzlePage::refresh()
{
    // A button that is disabled while it has the focus would hand that on as if by Tab.
    if (!m_puzzle && !m_habits->hasFocus() && isAncestorOf(focusWidget()))
        takeFocus();
    for (Button* button : {m_arrows[0], m_arrows[1], m_arrows[2], m_arrows[3], m_analyse, m_playOn, m_next})
        button->setEnabled(m_puzzle.has_value());
    setLook(*m_next, m_move ? Button::Look::Primary : Button::Look::Plain);
    m_next->setText(m_move ? tr("Next") : tr("Skip"));
    const QString difficulty = m_puzzle ? PuzzleWords::difficulty(m_puzzle->difficulty) : QString();
    setSubtitle(Words::joined({difficulty, m_solved > 0 ? tr("%n solved", nullptr, m_solved) : QString()}));
    if (m_puzzle && m_move) {
        explain(*m_puzzle, *m_move);
    } else {
        m_verdict->showSentence({}, {}, m_puzzle ? question() : m_notice);
        m_verdict->showBars({});
    }
}

void PuzzlePage::explain(const coach::Puzzle& puzzle, Direction move)
{
    coach::Verdict tried = puzzle.verdict;
    tried.played = move;
    tried.grade = puzzle.isSolvedBy(move) ? coach::Grade::Best : coach::Grade::Blunder;
    m_verdict->showBars(tried);
    if (!puzzle.isSolvedBy(move)) {
        m_verdict->showSentence(tr("Not quite"), tried.grade, PuzzleWords::correction(puzzle, move),
                                CoachWords::cost(tried, certaintyOf(tried)));
        return;
    }
    const QString sentence = m_origin == Origin::OwnMistake
                                 ? tr("In the game: %1").arg(PuzzleWords::correction(puzzle, puzzle.verdict.played))
                                 : PuzzleWords::praise(puzzle);
    m_verdict->showSentence(tr("Correct"), tried.grade, sentence,
                            CoachWords::cost(puzzle.verdict, certaintyOf(puzzle.verdict)));
}

void PuzzlePage::resizeEvent(QResizeEvent* event)
{
    TitledPage::resizeEvent(event);
    m_verdict->setBarsVisible(height() >= em(this) * 56); // In less room the board matters more.
    m_verdict->setFont(sized(font(), em(this) * (width() > 420 && height() > 540 ? 1.15 : 1)));
    // Room for the usual explanation, so that the board keeps its size when the answer comes.
    m_verdict->setMinimumHeight(m_verdict->fontMetrics().lineSpacing() * (width() > 420 ? 4 : 5));
    m_next->setMinimumWidth(width() > 420 ? em(this) * 7 : 0);
    m_playOn->setVisible(width() >= em(this) * 28); // The analysis board offers it too.
    m_habits->setMaximumWidth(width() * 2 / 5);
}

void PuzzlePage::keyPressEvent(QKeyEvent* event)
{
    const bool goesOn =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (goesOn && m_move)
        m_next->click();
    else
        TitledPage::keyPressEvent(event);
}

} // namespace twenty48::ui
