#include "ui/play/play_page.h"

#include "ui/review/coach_words.h"
#include "ui/review/flaw_words.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

namespace twenty48::ui {

PlayPage::PlayPage(Settings& settings, const Actions& actions)
    : m_settings(settings),
      m_actions(actions),
      m_view(new BoardView(settings, this)),
      m_header(new PlayHeader(this)),
      m_bar(new PlayBar(settings, actions, this)),
      m_result(new MessageBar(this)),
      m_coachNote(makeLabel({}, this, QPalette::PlaceholderText))
{
    m_coachNote->setObjectName("coachNote");
    m_coachNote->setWordWrap(false);
    m_coachNote->setAlignment(Qt::AlignCenter);
    m_coachNote->hide();
    m_result->setObjectName("result");
    m_view->acceptMovesOn(this);
    setFocusProxy(m_view);
    setBoardToRead(m_view);
    addActions(actions.inScope(CommandInfo::Scope::PlayPage));

    m_winLinger.setSingleShot(true);
    m_winLinger.setInterval(1500);
    m_winLinger.callOnTimeout(this, [this] {
        if (m_movedSinceWin)
            m_result->hide();
    });
    connect(&settings, &Settings::changed, this, [this] {
        arrange();
        showStatus(m_status);
    });
}

QRect PlayPage::placeForMessage(QSize message) const
{
    return placeHiding(m_boardLayout.tileSide * 0.28, 3, message);
}

QRect PlayPage::placeClearOfTiles(QSize message) const
{
    return placeHiding(0, 1, message);
}

QRect PlayPage::placeHiding(qreal overlap, int clearance, QSize message) const
{
    const bool withButtons = m_directionButtons && !m_directionButtons->isHidden();
    const int top = (withButtons ? m_directionButtons->y() : m_bar->y()) - clearance - message.height();
    if (top >= m_boardLayout.rect.bottom() - m_boardLayout.gap - overlap)
        return {QPoint((width() - message.width()) / 2, top), message};
    // Over the whole header, since half-hidden text looks broken.
    const QRect header = m_header->geometry().adjusted(-4, m_header->height() / 8, 4, -3);
    const QSize size = message.expandedTo(header.size());
    return {QPoint((width() - size.width()) / 2, std::max(2, header.bottom() + 1 - size.height())), size};
}

void PlayPage::showGame(const Board& board, const Rules& rules)
{
    clearHint();
    m_result->hide();
    m_status.game.over = false;
    m_view->showBoard(board, rules.goal);
    arrange();
    m_view->dealBoard(board, rules.goal);
}

void PlayPage::showStep(const Step& step)
{
    clearHint();
    m_view->showStep(step);
    m_header->announceMove(step.gained, m_settings.motionScale());
    m_lastStep = step;
    m_movedSinceWin = true;
    if (!m_winLinger.isActive())
        m_result->hide();
}

void PlayPage::showWin()
{
    m_view->showWinningStep(m_lastStep);
    showResult({tr("You win!"), {{tr("Keep going"), {}}}});
    m_movedSinceWin = false;
    m_winLinger.start();
}

void PlayPage::showUndo(const Step& step)
{
    clearHint();
    m_result->hide();
    m_view->showUndo(step);
}

void PlayPage::showStatus(const PlayStatus& status)
{
    const bool justEnded = status.game.over && !m_status.game.over;
    m_status = status;
    m_header->showStatus(status, m_settings.preferences().showClock);
    BoardMarks marks = m_view->marks();
    marks.faded = status.game.over;
    m_view->setMarks(marks);
    if (!justEnded)
        return;
    m_winLinger.stop();
    Message ended{tr("Game over")};
    if (status.game.moves > 0)
        ended.choices.push_back({tr("Review"), [this] {
                                     m_actions[Command::Review]->trigger();
                                     m_result->show();
                                 }});
    ended.choices.push_back({tr("Play again"), [this] { m_actions[Command::NewGame]->trigger(); }});
    showResult(ended);
}

void PlayPage::showHint(const coach::Advice& advice, const Rules& rules)
{
    if (!advice.move)
        return;
    m_hint = advice;
    m_hintRules = rules;
    m_comparing = false;
    markHint();
    emit spoke(tr("Hint: %1.").arg(Words::direction(*advice.move)));
    emit spoke(CoachWords::sentence(m_hintReason));
}

void PlayPage::refineHint(const coach::Advice& advice)
{
    if (!m_hint || !advice.move)
        return;
    m_hint = advice;
    markHint();
    if (!isVisible())
        return;
    emit spoke((advice.exact ? tr("Exact hint: %1.") : tr("Hint: %1.")).arg(Words::direction(*advice.move)));
    speakComparison();
}

bool PlayPage::toggleComparison()
{
    if (!m_hint)
        return false;
    m_comparing = !m_comparing;
    markHint();
    speakComparison();
    return true;
}

void PlayPage::showSolveProgress(std::optional<double> done)
{
    if (done && !m_solved && isVisible())
        emit spoke(CoachWords::solving(*done) + '.');
    m_solved = done;
    showCoachNote();
}

void PlayPage::ringTiles(std::vector<Cell> cells)
{
    m_view->setMarks({.ringed = std::move(cells)});
}

void PlayPage::markHint()
{
    const coach::MoveLosses losses = coach::lossesOf(*m_hint);
    const std::optional<coach::Flaw> avoided =
        coach::flawAvoidedBy(m_hintRules, m_view->board(), *m_hint->move, losses);
    m_hintReason = avoided ? FlawWords::merit(*avoided) : tr("The only move");
    m_view->setMarks({.best = m_hint->move,
                      .losses = m_comparing ? losses : coach::MoveLosses(),
                      .ringed = avoided && !m_comparing ? avoided->cells : std::vector<Cell>(),
                      .ringTone = BoardMarks::Tone::Good});
    m_bar->setHintShown(true);
    showCoachNote();
}

void PlayPage::speakComparison()
{
    if (!m_comparing)
        return;
    emit spoke(CoachWords::costCaption(certaintyOf(m_hint->exact, m_hint->rough)) + '.');
    for (const Direction direction : allDirections) {
        if (const std::optional<float> loss = m_view->marks().losses[indexOf(direction)])
            emit spoke(QStringLiteral("%1: %2.").arg(Words::direction(direction), Words::price(*loss)));
    }
}

void PlayPage::clearHint()
{
    const bool hadHint = std::exchange(m_hint, {}).has_value();
    m_comparing = false;
    m_view->setMarks({});
    m_bar->setHintShown(false);
    if (hadHint)
        showCoachNote();
}

void PlayPage::showCoachNote()
{
    m_coachNote->setVisible(m_hint || m_solved);
    if (m_coachNote->isHidden())
        return;
    const QString caption = m_comparing ? CoachWords::costCaption(certaintyOf(m_hint->exact, m_hint->rough))
                            : m_hint    ? m_hintReason
                                        : QString();
    const QFont small = sized(font(), std::max(11.0, m_coachNote->height() * 0.56));
    QString text = Words::joined({caption, m_solved ? CoachWords::solving(*m_solved) : QString()});
    if (m_hint && QFontMetrics(small).horizontalAdvance(text) > m_coachNote->width())
        text = caption;
    m_coachNote->setFont(fitted(small, text, m_coachNote->width()));
    m_coachNote->setText(text);
}

void PlayPage::showResult(const Message& message)
{
    m_result->showMessage(message);
    placeResult();
    emit spoke(message.text);
}

void PlayPage::placeResult()
{
    const BoardLayout& board = m_boardLayout;
    m_result->setHeadline(std::clamp(m_header->width() / 21.0, 15.0, 30.0));
    const QSize size = m_result->sizeWithin(width() - 8);
    // On the line between two rows it hides no number, unless the tiles are small: then it sits on the top edge.
    const bool fitsBetweenRows = size.height() <= board.gap + board.tileSide * 0.58;
    const qreal middle = fitsBetweenRows ? board.cellRect({board.size.rows / 2, 0}).top() - board.gap / 2
                                         : board.rect.top() + board.gap + board.tileSide * 0.31 - size.height() / 2.0;
    m_result->setGeometry(QRect(QPoint((width() - size.width()) / 2, qRound(middle) - size.height() / 2), size));
}

void PlayPage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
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
    const qreal scale = std::clamp(std::min(width() / 548.0, height() / 720.0), 0.68, 1.45);
    const auto scaled = [scale](int length) { return qRound(length * scale); };
    const QFont buttonFont = sized(font(), em(this) * 1.08 * std::clamp(scale, 0.85, 1.35));
    m_bar->setFont(buttonFont);
    m_result->setFont(buttonFont);

    const bool withButtons = m_settings.preferences().showDirectionButtons;
    if (withButtons && !m_directionButtons)
        makeDirectionButtons();
    const int side = std::max(BoardMarks::overhang, scaled(24));
    const int barHeight = qRound(buttonFont.pixelSize() * 2.75);
    const int buttonRow = withButtons ? barHeight + 7 : 0;
    const int above = scaled(PlayHeader::naturalHeight);
    const int belowBoard = std::max(BoardMarks::overhang, scaled(withButtons || scale < 0.8 ? 18 : 36));
    const int below = belowBoard + buttonRow + barHeight + scaled(22);

    const QRect room(side, above, width() - 2 * side, height() - above - below);
    m_boardLayout = BoardLayout::fit(m_view->board().size(), room, devicePixelRatioF());
    const QRect board = m_boardLayout.rect.toAlignedRect();
    const int column = std::max(board.width(), std::min(room.width(), scaled(460)));
    const int left = (width() - column) / 2;
    m_view->setGeometry(board + QMargins(1, 1, 1, 1) * BoardMarks::overhang);
    m_header->setGeometry(left, board.top() - above, column, above);
    const QRect firstRow(left, board.bottom() + 1 + belowBoard, column, barHeight);
    m_bar->setGeometry(firstRow.translated(0, buttonRow));
    m_coachNote->setGeometry(4, m_bar->geometry().bottom() + 1, width() - 8, scaled(22));
    showCoachNote();
    if (m_directionButtons) {
        m_directionButtons->setFont(buttonFont);
        m_directionButtons->setGeometry(firstRow);
        m_directionButtons->setVisible(withButtons);
    }
    if (!m_result->isHidden())
        placeResult();
}

} // namespace twenty48::ui
