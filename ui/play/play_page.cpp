#include "ui/play/play_page.h"

#include "ui/play/result_words.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"

#include <QKeyEvent>
#include <QPropertyAnimation>
#include <QSequentialAnimationGroup>
#include <QStyle>

namespace twenty48::ui {
namespace {

void placeOrHide(QWidget* widget, const QRect& rect)
{
    if (!widget)
        return;
    if (!rect.isEmpty())
        widget->setGeometry(rect);
    widget->setVisible(!rect.isEmpty());
}

} // namespace

PlayPage::PlayPage(Settings& settings, const Actions& actions)
    : m_settings(settings),
      m_actions(actions),
      m_view(new BoardView(settings, this)),
      m_header(new PlayHeader(settings, this)),
      m_bar(new PlayBar(settings, actions, this)),
      m_hints(*m_view, this)
{
    m_view->acceptMovesOn(this);
    setFocusProxy(m_view);
    setBoardToRead(m_view);
    addActions(actions.inScope(CommandInfo::Scope::PlayPage));

    m_winLinger.callOnTimeout(this, [this] {
        if (m_movedSinceWin && showsWin())
            dropResult();
    });
    connect(&m_hints, &HintDisplay::spoke, this, &Page::spoke);
    connect(&m_hints, &HintDisplay::lineChanged, this, &PlayPage::placeRival);
    connect(this, &Page::entered, this, &PlayPage::speakOfPause);
    connect(&m_revealing, &AnimationDriver::finished, this, [this] { setReveal(1); });
    connect(&settings, &Settings::changed, this, &PlayPage::arrange);
}

QList<QRect> PlayPage::roomsForMessages() const
{
    return {m_layout.line, m_layout.header.adjusted(-4, m_layout.wide ? 0 : m_layout.header.height() / 8, 4, -3)};
}

void PlayPage::noteMessageAt(const QRect& place)
{
    m_message = place;
    placeRival();
}

void PlayPage::showGame(const Board& board, const Rules& rules)
{
    m_hints.clear();
    m_status.isPaused = false;
    m_bar->setTimed(rules.timeLimit.has_value());
    m_view->showBoard(board, rules.goal);
    dropResult();
    arrange();
    m_view->dealBoard(board, rules.goal);
}

void PlayPage::showStep(const Step& step)
{
    m_hints.clear();
    if (showsWin() && !m_winLinger.isActive())
        dropResult();
    m_view->showStep(step);
    m_header->announceMove(step.gained);
    m_lastStep = step;
    m_movedSinceWin = true;
}

void PlayPage::showUndo(const Step& step)
{
    m_hints.clear();
    dropResult();
    m_view->showUndo(step);
}

void PlayPage::showStatus(const PlayStatus& status)
{
    const PlayStatus before = std::exchange(m_status, status);
    m_header->showStatus(status);
    if (status.splits && !m_splits)
        m_splits = new SplitsView(m_settings, this);
    if (status.splits)
        m_splits->showSplits(*status.splits);
    if (status.splits.has_value() != before.splits.has_value())
        arrange();
    if (status.isPaused != before.isPaused)
        showPause();
}

void PlayPage::showPause()
{
    if (!m_goOn) {
        m_goOn = new Button(tr("Paused: go on"), this, Button::Look::Primary);
        connect(m_goOn, &Button::clicked, this, &PlayPage::goOnRequested);
    }
    const GameSummary& game = m_status.game;
    m_view->showBoard(m_status.isPaused ? Board(game.rules.size) : game.position.board, game.rules.goal);
    arrange();
    if (m_status.isPaused)
        QTimer::singleShot(0, this, &PlayPage::speakOfPause); // By then another game may be on the board.
    else if (isVisible())
        readBoard();
}

void PlayPage::speakOfPause()
{
    if (m_status.isPaused && isVisible())
        emit spoke(tr("Paused. An arrow key goes on."));
}

void PlayPage::showRace(const std::optional<RaceStatus>& race)
{
    if (race && !m_rival) {
        m_rival = new RivalView(m_settings, this);
        connect(m_rival, &RivalView::leadChanged, this, [this](const QString& text) {
            if (!m_hasResult)
                emit spoke(text);
        });
    }
    if (race)
        m_rival->showRace(*race);
    if (std::exchange(m_hasRival, race.has_value()) == race.has_value())
        return;
    m_hints.setSharesLine(m_hasRival);
    arrange();
    updateGeometry();
}

void PlayPage::placeRival()
{
    placeOrHide(m_rival,
                m_hasRival && !m_hints.usesLine() && !m_message.intersects(m_layout.line) ? m_layout.line : QRect());
}

void PlayPage::countDown(std::chrono::seconds left)
{
    if (const QString text = m_header->countDown(left); left == PlayHeader::lastSeconds)
        emit spoke(text + '.');
}

void PlayPage::showWinningStep()
{
    m_view->showWinningStep(m_lastStep.value());
    m_movedSinceWin = false;
}

void PlayPage::celebrate(const Celebration& celebration)
{
    if (celebration.kind != Celebration::Kind::Win)
        emit spoke(m_header->celebrate(celebration) + '.');
}

void PlayPage::showResult(const GameResult& result)
{
    if (!m_card) {
        m_card = new ResultCard(m_settings, m_actions, this);
        m_card->setObjectName("resultCard");
        connect(m_card, &ResultCard::keepGoingRequested, this, &PlayPage::dropResult);
        connect(m_card, &ResultCard::newGameRequested, m_bar, &PlayBar::newGameRequested);
        connect(m_card, &ResultCard::rematchRequested, m_bar, &PlayBar::restartRequested);
        connect(m_card, &ResultCard::nextLevelRequested, this, &PlayPage::nextLevelRequested);
        QWidget* before = m_view;
        for (QWidget* button : m_card->findChildren<QPushButton*>())
            setTabOrder(std::exchange(before, button), button);
    }
    const bool isNews = !m_hasResult || m_card->result().game.over != result.game.over;
    m_card->showResult(result);
    if (isNews)
        emit spoke(ResultWords::spokenScore(result));
    if ((result.thisGame || !result.game.over) && isVisible())
        emit spoke(ResultWords::spokenGoal(result));
    if (std::exchange(m_hasResult, true))
        return;
    if (!result.game.over)
        m_winLinger.start();

    auto coming = std::make_unique<QSequentialAnimationGroup>();
    coming->addPause(result.game.over ? 320 : 900); // The last step lands and is seen, and the confetti falls.
    auto* sliding = new QPropertyAnimation(this, "reveal", coming.get());
    sliding->setDuration(280);
    sliding->setEasingCurve(QEasingCurve::OutCubic);
    sliding->setKeyValues({{0, 0.0}, {1, 1.0}});
    m_revealing.play(std::move(coming), m_lastStep && isVisible() ? m_settings.motionScale() : 0);
}

void PlayPage::dropResult()
{
    m_lastStep.reset();
    m_header->dismissBadges();
    m_hasResult = false;
    m_revealing.abandon();
    setReveal(0);
}

void PlayPage::setReveal(qreal reveal)
{
    if (std::exchange(m_reveal, reveal) == reveal)
        return;
    arrange();
    updateGeometry(); // So that a message in view is placed again.
}

void PlayPage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void PlayPage::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->matches(QKeySequence::InsertParagraphSeparator);
    if (m_hasResult && isEnter && !event->isAutoRepeat())
        m_card->mainButton().click();
    else if (m_status.isPaused && (isEnter || event->key() == Qt::Key_Space))
        emit goOnRequested();
    else
        Page::keyPressEvent(event);
}

void PlayPage::makeDirectionButtons()
{
    m_directionButtons = new QWidget(this);
    m_directionButtons->setLayout(makeRow({}, 7));
    for (const Direction direction : {Direction::Left, Direction::Up, Direction::Down, Direction::Right}) {
        auto* button = new Button(iconFor(direction), infoOf(commandFor(direction)).label(), m_directionButtons);
        connect(button, &Button::clicked, m_view, [this, direction] { emit m_view->moveRequested(direction); });
        m_directionButtons->layout()->addWidget(button);
    }
}

void PlayPage::arrange()
{
    PlayLayout::Needs needs{.page = size(),
                            .board = m_view->board().size(),
                            .em = em(this),
                            .pixelRatio = devicePixelRatioF(),
                            .directionButtons = m_settings.preferences().showDirectionButtons,
                            .splits = m_status.splits.has_value(),
                            .rival = m_hasRival};
    m_layout = PlayLayout::of(needs);
    needs.result = m_reveal > 0;
    if (needs.result)
        m_layout = m_layout.toward(PlayLayout::of(needs), m_reveal);
    if (needs.directionButtons && !m_directionButtons)
        makeDirectionButtons();

    const QFont buttonFont = sized(font(), m_layout.buttonFontPixels);
    for (QWidget* buttons : std::initializer_list<QWidget*>{m_bar, m_directionButtons, m_card, m_rival, m_goOn}) {
        if (buttons)
            buttons->setFont(buttonFont);
    }
    m_header->setForm(m_layout.wide ? PlayHeader::Form::Column : PlayHeader::Form::Row);
    if (m_card)
        m_card->setScale(m_layout.scale);
    if (m_splits)
        m_splits->setRowHeight(PlayLayout::splitHeight(m_layout.scale));

    m_view->setGeometry(m_layout.board.rect.toAlignedRect() + QMargins(1, 1, 1, 1) * BoardMarks::overhang);
    m_header->setGeometry(m_layout.header);
    m_hints.placeLine(m_layout.line, buttonFont);
    placeRival();
    placeOrHide(m_goOn, m_status.isPaused ? QStyle::alignedRect(layoutDirection(), Qt::AlignCenter,
                                                                m_goOn->sizeHint() * 1.2, m_view->geometry())
                                          : QRect());
    placeOrHide(m_bar, m_layout.bar);
    placeOrHide(m_directionButtons, m_layout.directionButtons);
    placeOrHide(m_splits, m_layout.splits);
    placeOrHide(m_card, needs.result ? m_layout.card : QRect());
}

} // namespace twenty48::ui
