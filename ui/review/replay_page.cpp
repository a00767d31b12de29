#include "ui/review/replay_page.h"

#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QKeyEvent>

namespace twenty48::ui {

ReplayPage::ReplayPage(const Settings& settings, std::shared_ptr<const Game> game, std::set<std::size_t> bookmarks,
                       ReplayMode mode)
    : SplitPage(mode == ReplayMode::Review ? tr("Review") : tr("Replay")),
      m_settings(settings),
      m_game(std::move(game)),
      m_bookmarks(std::move(bookmarks)),
      m_mode(mode),
      m_leadsWithReport(mode == ReplayMode::Review),
      m_view(new BoardView(settings, this)),
      m_demo(*m_view)
{
    if (mode == ReplayMode::Replay) {
        auto* analysis = new Button(Icon::Analyse, infoOf(Command::Analysis).label(), this);
        headerRow()->addWidget(analysis);
        connect(analysis, &Button::clicked, this, &ReplayPage::analyse);
    }
    takeTurnsWhenNarrow(tr("Board"), tr("Report"));
    QLayout* controls = makeControls();
    m_panel = new ReviewPanel(settings, *m_game, mode, this);
    setParts(m_view, controls, m_panel);
    bringForward(m_leadsWithReport ? Part::Panel : Part::Board);
    m_transport->setLength(m_game->moveCount());
    m_view->showBoard(m_game->setup().start.board, m_game->rules().goal);
    showReview({});

    connect(m_transport, &Transport::seekRequested, this, &ReplayPage::seek);
    connect(m_transport, &Transport::paused, this, &ReplayPage::showPosition);
    connect(m_transport, &Transport::bookmarkToggled, this, &ReplayPage::toggleBookmark);
    connect(m_transport, &Transport::steppedByHand, this,
            [this] { emit spoke(heading().second() + ". " + m_comment.spoken()); });
    connect(m_panel, &ReviewPanel::movePicked, this, &ReplayPage::jumpTo);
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
    m_retry = new Button(tr("Try it again"), this);
    m_showBoth = new Button(tr("Show both"), this);
    m_showBoth->setToolTip(tr("Plays your move, and then the better one"));
    m_transport = new Transport(this);
    connect(m_showBoth, &Button::clicked, this, &ReplayPage::showBoth);
    connect(m_retry, &Button::clicked, this, &ReplayPage::retryRequested);

    QHBoxLayout* actions = makeRow({m_retry, m_showBoth, nullptr}, 6);
    QVBoxLayout* column = makeStack({m_note, actions}, 6);
    if (m_mode == ReplayMode::Review) {
        m_transport->hideTools();
        actions->addWidget(m_transport);
    } else {
        column->addWidget(m_transport);
    }
    return column;
}

void ReplayPage::showReview(ReviewState state)
{
    const bool isNews = state.report && !m_panel->state().report;
    for (QWidget* part : QWidgetList{m_note, m_retry, m_showBoth})
        part->setVisible(m_mode == ReplayMode::Review || !state.verdicts.empty());
    m_panel->showReview(std::move(state));
    m_panel->showBookmarks(m_bookmarks);
    if (isNews && m_leadsWithReport && !m_panel->state().report->summary.turningPoints.empty())
        seek(m_panel->state().report->summary.turningPoints.front().move);
    showPosition();
    if (isNews && m_mode == ReplayMode::Review)
        emit spoke(m_panel->spokenSummary());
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
    if (moves == m_game->moveCount())
        m_transport->setPlaying(false);
    showPosition();
}

void ReplayPage::jumpTo(std::size_t move)
{
    m_transport->setPlaying(false);
    bringForward(Part::Board);
    seek(move);
    emit spoke(m_comment.spoken());
}

void ReplayPage::showPosition()
{
    m_demo.stop();
    m_panel->showMove(m_position);
    m_transport->showPosition(m_position, m_bookmarks);
    showSubtitle();
    m_comment = commentOnMove();
    m_note->showComment(m_comment, m_settings.theme());

    const std::vector<coach::GradedMove>& verdicts = m_panel->state().verdicts;
    const bool isGraded = m_position < verdicts.size();
    const bool isFlagged = isGraded && coach::isFlagged(verdicts[m_position].grade);
    BoardMarks marks;
    if (isFlagged && !m_transport->isPlaying())
        marks = {
            .best = verdicts[m_position].best, .played = verdicts[m_position].played, .ringed = m_comment.flaw.cells};
    m_view->setMarks(marks);
    m_showBoth->setEnabled(isFlagged && !m_panel->state().running); // Each new verdict would cut it short.
    m_retry->setEnabled(isGraded);
}

MoveComment ReplayPage::commentOnMove() const
{
    const ReviewState& state = m_panel->state();
    if (m_position >= state.verdicts.size())
        return {.text = m_position == m_game->moveCount() && !state.verdicts.empty() ? tr("This is the last position.")
                                                                                     : QString()};
    const coach::GradedMove& verdict = state.verdicts[m_position];
    MoveComment comment = MoveComment::on(m_game->rules(), m_view->board(), verdict);
    if (state.report &&
        std::ranges::count(state.report->summary.turningPoints, coach::TurningPoint{m_position, true}) > 0)
        comment.text += ' ' + tr("The new tile did the harm.");
    if (verdict.byTable)
        comment.text += ' ' + tr("Graded by an endgame table.");
    return comment;
}

void ReplayPage::showSubtitle()
{
    const std::size_t total = m_game->moveCount();
    const QString where = m_position < total
                              ? tr("move %1 of %2").arg(Words::number(m_position + 1), Words::number(total))
                              : tr("last position");
    const QString score = tr("%1 points").arg(Words::points(m_game->positionAt(m_position).score));
    setSubtitle(Words::joined({m_mode == ReplayMode::Replay ? score : QString(), where}));
}

void ReplayPage::showBoth()
{
    m_transport->setPlaying(false);
    m_demo.stop();
    const coach::GradedMove& verdict = m_panel->state().verdicts[m_position];
    const coach::Flaw& flaw = m_comment.flaw;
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

void ReplayPage::hideEvent(QHideEvent* /*event*/)
{
    m_transport->setPlaying(false);
    m_demo.stop();
    showSubtitle();
}

} // namespace twenty48::ui
