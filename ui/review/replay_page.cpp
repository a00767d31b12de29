#include "ui/review/replay_page.h"

#include "ui/review/flaw_words.h"
#include "ui/review/report_words.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QKeyEvent>

namespace twenty48::ui {

ReplayPage::ReplayPage(const Settings& settings, std::shared_ptr<const Game> game, std::set<std::size_t> bookmarks)
    : SplitPage(tr("Replay")),
      m_settings(settings),
      m_game(std::move(game)),
      m_bookmarks(std::move(bookmarks)),
      m_score(new StatBox(tr("Score"), this)),
      m_view(new BoardView(settings, this)),
      m_demo(*m_view)
{
    auto* analysis = new Button(Icon::Analyse, infoOf(Command::Analysis).label(), this);
    headerRow()->addWidget(analysis);
    headerRow()->addWidget(m_score);
    takeTurnsWhenNarrow(tr("Board"), tr("Report"));
    QLayout* controls = makeControls();
    m_panel = new ReviewPanel(settings, this);
    setParts(m_view, controls, m_panel);
    m_transport->setLength(m_game->moveCount());
    m_view->showBoard(m_game->setup().start.board, m_game->rules().goal);
    showReview({.verdicts = {}, .moveCount = m_game->moveCount()});

    connect(analysis, &Button::clicked, this, &ReplayPage::analyse);
    connect(m_transport, &Transport::seekRequested, this, &ReplayPage::seek);
    connect(m_transport, &Transport::paused, this, &ReplayPage::showPosition);
    connect(m_transport, &Transport::bookmarkToggled, this, &ReplayPage::toggleBookmark);
    connect(m_transport, &Transport::steppedByHand, this,
            [this] { emit spoke(heading().second() + ". " + m_panel->spokenVerdict()); });
    connect(m_panel, &ReviewPanel::movePicked, this, &ReplayPage::jumpTo);
    connect(m_panel, &ReviewPanel::examplePicked, this,
            [this](std::size_t move, coach::Habit habit, std::size_t number, std::size_t count) {
                jumpTo(move);
                setSubtitle(
                    tr("%1: %2 of %3").arg(FlawWords::habit(habit), Words::number(number), Words::number(count)));
            });
    connect(&m_demo, &BoardDemo::showing, this, [this](std::size_t index) {
        const coach::GradedMove& verdict = m_panel->state().verdicts[m_position];
        setSubtitle(index == 0 ? tr("You played %1").arg(Words::direction(verdict.played))
                               : tr("%1 was better").arg(Words::direction(verdict.best)));
        emit spoke(heading().second());
    });
    connect(&m_demo, &BoardDemo::finished, this, &ReplayPage::showSubtitle);
    connect(&settings, &Settings::changed, this, [this] { showReview(m_panel->state()); });
}

QLayout* ReplayPage::makeControls()
{
    m_note = new MoveNote(this);
    m_actions = new QWidget(this);
    m_showBoth = new Button(tr("Show both"), m_actions);
    m_retry = new Button(tr("Try it again"), m_actions);
    m_nextMistake = new Button(tr("Next mistake"), m_actions);
    m_showBoth->setToolTip(tr("Plays your move, and then the better one"));
    m_actions->setLayout(makeRow({m_showBoth, m_retry, m_nextMistake}, 6));
    m_transport = new Transport(this);
    connect(m_showBoth, &Button::clicked, this, &ReplayPage::showBoth);
    connect(m_retry, &Button::clicked, this, &ReplayPage::retryRequested);
    connect(m_nextMistake, &Button::clicked, this,
            [this] { m_panel->chart().jump(GameChart::Landmark::Mistake, true); });
    return makeStack({m_note, m_actions, m_transport}, 6);
}

void ReplayPage::leadWithReport()
{
    m_leadsWithReport = true;
    bringForward(Part::Panel);
}

void ReplayPage::showReview(ReviewState state)
{
    const bool justCompleted = state.isComplete() && (m_leadsWithReport || !m_panel->state().isComplete());
    heading().setTexts(state.hasBegun() ? tr("Review") : tr("Replay"), heading().second());
    m_note->setVisible(state.hasBegun());
    m_actions->setVisible(state.hasBegun());
    m_panel->showReview(std::move(state));
    m_panel->showBookmarks(m_bookmarks);
    if (const std::optional<std::size_t> move = m_panel->keyMove(); justCompleted && m_leadsWithReport && move)
        seek(*move);
    showPosition();
    if (!justCompleted)
        return;
    m_leadsWithReport = false;
    emit spoke(m_panel->spokenSummary());
    if (const std::optional<coach::TurningPoint> lostAt = m_panel->summary().lostAt)
        emit spoke(tr("The game was lost at move %1.").arg(Words::number(lostAt->move + 1)));
    emit spoke(m_panel->spokenVerdict());
}

void ReplayPage::seek(std::size_t moves)
{
    m_demo.stop();
    moves = std::min(moves, m_game->moveCount());
    if (moves == m_position + 1)
        m_view->showStep(m_game->stepAt(m_position));
    else if (moves + 1 == m_position && moves < m_game->turns().size())
        m_view->showUndo(m_game->stepAt(moves));
    else if (moves != m_position)
        m_view->showBoard(m_game->positionAt(moves).board, m_game->rules().goal);
    m_position = moves;
    m_leadsWithReport = false;
    m_aside.clear();
    if (moves == m_game->moveCount())
        m_transport->setPlaying(false);
    showPosition();
}

void ReplayPage::jumpTo(std::size_t move)
{
    m_transport->setPlaying(false);
    bringForward(Part::Board);
    seek(move);
    emit spoke(m_panel->spokenVerdict());
}

void ReplayPage::showPosition()
{
    m_demo.stop();
    m_panel->showMove(m_game->rules(), m_view->board(), m_position);
    showSubtitle();
    m_score->setValue(Words::points(m_game->positionAt(m_position).score));
    m_transport->showPosition(m_position, m_bookmarks);

    const std::vector<coach::GradedMove>& verdicts = m_panel->state().verdicts;
    const coach::GradedMove* verdict = m_position < verdicts.size() ? &verdicts[m_position] : nullptr;
    const bool wasBettered = verdict && verdict->best != verdict->played;
    const bool isStill = !m_transport->isPlaying();
    const MoveComment& comment = m_panel->comment();
    m_view->setMarks({.best = wasBettered && isStill ? std::optional(verdict->best) : std::nullopt,
                      .ringed = isStill ? comment.flaw.cells : std::vector<Cell>()});
    m_note->showComment(comment, m_settings.theme(), m_aside);
    m_showBoth->setEnabled(wasBettered && !m_panel->state().running); // Each new verdict would cut it short.
    m_retry->setEnabled(verdict != nullptr);
    m_nextMistake->setEnabled(std::ranges::any_of(verdicts, coach::isFlagged, &coach::GradedMove::grade));
    if (m_aside.isEmpty())
        emit moveShown(verdict && isStill && coach::isFlagged(comment.grade) ? std::optional(*verdict) : std::nullopt);
}

void ReplayPage::showSubtitle()
{
    const std::size_t total = m_game->moveCount();
    const QString pattern = m_panel->wasLostAt(m_position) ? tr("lost at move %1 of %2") : tr("move %1 of %2");
    const QString where =
        m_position < total ? pattern.arg(Words::number(m_position + 1), Words::number(total)) : tr("last position");
    setSubtitle(width() > 420 ? Words::joined({Words::rules(m_game->rules()), where}) : where);
}

void ReplayPage::showTrial(const coach::TrialGames& trial)
{
    const coach::GradedMove& verdict = m_panel->state().verdicts[m_position];
    m_aside = ReportWords::trial(trial, verdict.played, verdict.best);
    m_note->showComment(m_panel->comment(), m_settings.theme(), m_aside);
    emit spoke(m_aside);
}

void ReplayPage::showBoth()
{
    m_transport->setPlaying(false);
    m_demo.stop();
    const coach::GradedMove& verdict = m_panel->state().verdicts[m_position];
    const coach::Flaw& flaw = m_panel->comment().flaw;
    const Step played = m_game->stepAt(m_position);
    const Step better = slideAlone(m_view->board(), verdict.best);
    m_demo.play({{played, {.ringed = marksAfter(played, flaw)}},
                 {better, {.ringed = marksAfter(better, flaw), .ringTone = BoardMarks::Tone::Good}}});
}

bool ReplayPage::analyse()
{
    emit analysisRequested();
    return true;
}

void ReplayPage::toggleBookmark()
{
    if (m_bookmarks.erase(m_position) == 0)
        m_bookmarks.insert(m_position);
    showReview(m_panel->state());
    emit bookmarksChanged(m_bookmarks);
}

void ReplayPage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    Button* button = key == Qt::Key_S ? m_showBoth : key == Qt::Key_R ? m_retry : nullptr;
    GameChart& chart = m_panel->chart();
    if (key == Qt::Key_T && !chart.hasMilestones()) // Without a report, they are found when first wanted.
        chart.setMilestones(milestonesOf(*m_game));
    if (button && event->modifiers() == Qt::NoModifier) {
        bringForward(Part::Board);
        button->click();
    } else if (m_transport->takeKey(key)) {
        bringForward(Part::Board);
    } else if (!chart.takeKey(*event)) {
        SplitPage::keyPressEvent(event);
    }
}

void ReplayPage::resizeEvent(QResizeEvent* event)
{
    SplitPage::resizeEvent(event);
    m_score->setFixedWidth(std::min(em(this) * 8, width() / 4));
    m_score->setVisible(width() > 420);
    showSubtitle();
}

void ReplayPage::hideEvent(QHideEvent* /*event*/)
{
    m_transport->setPlaying(false);
    m_demo.stop();
}

} // namespace twenty48::ui
