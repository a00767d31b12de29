#include "ui/review/replay_page.h"

#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QKeyEvent>

namespace twenty48::ui {
namespace {

constexpr std::array replaySpeeds{1, 2, 4, 8, 24};
constexpr int millisecondsAMove = 400;

QString speedText(std::size_t speed)
{
    return QStringLiteral("%1×").arg(replaySpeeds[speed]);
}

} // namespace

ReplayPage::ReplayPage(const Settings& settings)
    : SplitPage(tr("Replay")), m_score(new StatBox(tr("Score"), this)), m_view(new BoardView(settings, this))
{
    headerRow()->addWidget(m_score);
    QLayout* transport = makeTransport();
    m_panel = new ReviewPanel(settings, this);
    setParts(m_view, transport, m_panel);

    m_playback.setInterval(millisecondsAMove);
    m_playback.callOnTimeout(this, [this] { seek(m_position + 1); });
    connect(m_panel, &ReviewPanel::movePicked, this, [this](std::size_t move) {
        setPlaying(false);
        seek(move);
        emit spoke(m_panel->spokenVerdict());
    });
    connect(&settings, &Settings::changed, this, [this] {
        if (m_game)
            showReview(m_panel->state());
    });
}

QLayout* ReplayPage::makeTransport()
{
    auto* back = new Button(Icon::Left, tr("Previous move"), this);
    m_play = new Button(Icon::Play, tr("Play"), this);
    auto* forward = new Button(Icon::Right, tr("Next move"), this);
    m_timeline = new Timeline(this);
    m_bookmark = new Button(Icon::Bookmark, tr("Bookmark this move"), this);
    m_speedButton = new Button(speedText(0), this);
    back->setAutoRepeat(true);
    forward->setAutoRepeat(true);
    m_timeline->setAccessibleName(tr("Timeline"));
    m_bookmark->setCheckable(true);
    m_speedButton->setToolTip(tr("Replay speed"));
    m_speedButton->setAccessibleDescription(m_speedButton->toolTip());
    m_speedButton->setFixedSize(m_play->sizeHint());

    connect(back, &Button::clicked, this, [this] { stepByHand(false); });
    connect(forward, &Button::clicked, this, [this] { stepByHand(true); });
    connect(m_play, &Button::clicked, this, [this] { setPlaying(!m_playback.isActive()); });
    connect(m_timeline, &Timeline::valueChanged, this, [this](int move) { seek(static_cast<std::size_t>(move)); });
    connect(m_timeline, &Timeline::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_bookmark, &Button::clicked, this, &ReplayPage::toggleBookmark);
    connect(m_speedButton, &Button::clicked, this, &ReplayPage::nextSpeed);
    return makeRow({back, m_play, forward, m_timeline, m_bookmark, m_speedButton}, 6);
}

void ReplayPage::showGame(std::shared_ptr<const Game> game, std::set<std::size_t> bookmarks)
{
    m_game = std::move(game);
    m_bookmarks = std::move(bookmarks);
    m_position = 0;
    setPlaying(false);
    const QSignalBlocker quiet(m_timeline);
    m_timeline->setRange(0, static_cast<int>(m_game->moveCount()));
    m_timeline->setPageStep(std::max(1, m_timeline->maximum() / 20));
    m_view->showBoard(m_game->setup().start.board, m_game->rules().goal);
    showReview({.verdicts = {}, .moveCount = m_game->moveCount()});
}

void ReplayPage::showReview(ReviewState state)
{
    const bool justCompleted = state.isComplete() && (m_leadsWithTurningPoint || !m_panel->state().isComplete());
    heading().setTexts(state.running || !state.verdicts.empty() ? tr("Review") : tr("Replay"), heading().second());
    m_panel->showReview(std::move(state));
    m_panel->showBookmarks(m_bookmarks);
    m_timeline->setBookmarks(m_bookmarks);
    if (justCompleted && std::exchange(m_leadsWithTurningPoint, false) && !m_panel->summary().turningPoints.empty())
        seek(m_panel->summary().turningPoints.front().move);
    showPosition();
    if (!justCompleted)
        return;
    emit spoke(m_panel->spokenSummary());
    if (const std::optional<coach::TurningPoint> lostAt = m_panel->summary().lostAt)
        emit spoke(tr("The game was lost at move %1.").arg(Words::number(lostAt->move + 1)));
    emit spoke(m_panel->spokenVerdict());
}

void ReplayPage::seek(std::size_t moves)
{
    moves = std::min(moves, m_game->moveCount());
    if (moves == m_position + 1)
        m_view->showStep(m_game->stepAt(m_position));
    else if (moves + 1 == m_position && moves < m_game->turns().size())
        m_view->showUndo(m_game->stepAt(moves));
    else if (moves != m_position)
        m_view->showBoard(m_game->positionAt(moves).board, m_game->rules().goal);
    m_position = moves;
    m_leadsWithTurningPoint = false;
    if (moves == m_game->moveCount())
        setPlaying(false);
    showPosition();
}

void ReplayPage::showPosition()
{
    const std::size_t total = m_game->moveCount();
    const QString pattern = m_panel->wasLostAt(m_position) ? tr("lost at move %1 of %2") : tr("move %1 of %2");
    const QString where =
        m_position < total ? pattern.arg(Words::number(m_position + 1), Words::number(total)) : tr("last position");
    setSubtitle(width() > 420 ? Words::joined({Words::rules(m_game->rules()), where}) : where);
    m_score->setValue(Words::points(m_game->positionAt(m_position).score));
    m_bookmark->setChecked(m_bookmarks.contains(m_position));
    const QSignalBlocker quiet(m_timeline);
    m_timeline->setValue(static_cast<int>(m_position));

    const std::vector<coach::Verdict>& verdicts = m_panel->state().verdicts;
    const bool wasBettered = m_position < verdicts.size() && verdicts[m_position].grade != coach::Grade::Best &&
                             verdicts[m_position].grade != coach::Grade::Forced;
    m_view->setMarks(
        {.best = wasBettered && !m_playback.isActive() ? std::optional(verdicts[m_position].best) : std::nullopt});
    m_panel->showMove(m_game->rules(), m_view->board(), m_position);
}

void ReplayPage::stepByHand(bool forward)
{
    setPlaying(false);
    seek(forward ? m_position + 1 : std::max<std::size_t>(m_position, 1) - 1);
    emit spoke(heading().second() + ". " + m_panel->spokenVerdict());
}

void ReplayPage::setPlaying(bool playing)
{
    if (playing == m_playback.isActive())
        return;
    m_play->setIconAndLabel(playing ? Icon::Pause : Icon::Play, playing ? tr("Pause") : tr("Play"));
    if (playing) {
        m_playback.start();
        seek(m_position == m_game->moveCount() ? 0 : m_position + 1);
    } else {
        m_playback.stop();
        showPosition();
    }
}

void ReplayPage::nextSpeed()
{
    m_speed = (m_speed + 1) % replaySpeeds.size();
    m_speedButton->setText(speedText(m_speed));
    m_playback.setInterval(millisecondsAMove / replaySpeeds[m_speed]);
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
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return stepByHand(event->key() == Qt::Key_Right);
    case Qt::Key_Home:
        return seek(0);
    case Qt::Key_End:
        return seek(m_game->moveCount());
    case Qt::Key_PageUp:
        return m_timeline->triggerAction(QSlider::SliderPageStepSub);
    case Qt::Key_PageDown:
        return m_timeline->triggerAction(QSlider::SliderPageStepAdd);
    case Qt::Key_Space:
        return m_play->click();
    case Qt::Key_M:
        return toggleBookmark();
    default:
        SplitPage::keyPressEvent(event);
    }
}

void ReplayPage::resizeEvent(QResizeEvent* event)
{
    SplitPage::resizeEvent(event);
    m_score->setFixedWidth(std::min(em(this) * 8, width() / 4));
    if (m_game)
        showPosition();
}

void ReplayPage::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

} // namespace twenty48::ui
