#include "ui/analysis/analysis_page.h"

#include "engine/move.h"
#include "ui/board/move_input.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QKeyEvent>
#include <QMenu>

namespace twenty48::ui {

AnalysisPage::AnalysisPage(const Settings& settings)
    : SplitPage(tr("Analysis")),
      m_settings(settings),
      m_view(new BoardView(settings, this)),
      m_input(new MoveInput(settings, this)),
      m_explorer(*m_view),
      m_bar(new AnalysisBar(settings, this))
{
    auto* side = new QWidget(this);
    m_panel = new AnalysisPanel(m_explorer, settings, side);
    m_editor = new BoardEditor(*m_view, settings, side);
    side->setLayout(makeStack({m_panel, m_editor, nullptr}));
    setParts(m_view, makeRow({m_bar}), side);
    connectExplorer();
    connectControls();
    offerCopies();
    m_explorer.goTo({});
}

void AnalysisPage::connectExplorer()
{
    connect(&m_explorer, &Explorer::spoke, this, &Page::spoke);
    connect(&m_explorer, &Explorer::waitChanged, this, &AnalysisPage::refresh);
    connect(&m_explorer, &Explorer::filled, this, [this] { byHand(); });
    connect(&m_explorer, &Explorer::positionChanged, this, [this] {
        m_panel->refresh();
        refresh();
        emit positionChanged();
    });
}

void AnalysisPage::connectControls()
{
    connect(m_input, &MoveInput::moveRequested, this, &AnalysisPage::play);
    connect(m_view, &BoardView::cellPressed, this, &AnalysisPage::press);

    connect(m_bar, &AnalysisBar::stepRequested, this, &AnalysisPage::step);
    connect(m_bar, &AnalysisBar::newTileChosen, this, [this] { m_explorer.setNewTile(m_bar->newTile()); });
    connect(m_bar, &AnalysisBar::editRequested, this, [this] { edit(board(), Purpose::Analysis); });
    connect(m_bar, &AnalysisBar::editCancelled, this, &AnalysisPage::cancelEditing);
    connect(m_bar, &AnalysisBar::analysisRequested, this, &AnalysisPage::analyse);
    connect(m_bar, &AnalysisBar::practiceRequested, this, &AnalysisPage::practise);

    connect(m_panel, &AnalysisPanel::practiceRequested, this, &AnalysisPage::practise);
    connect(m_panel, &AnalysisPanel::coachToggled, this, &AnalysisPage::showMarks);
    connect(m_panel, &AnalysisPanel::movePicked, this, &AnalysisPage::play);
    connect(&m_panel->lines(), &LineList::picked, this, &AnalysisPage::jumpTo);
    connect(&m_panel->lines(), &LineList::stepRequested, this, &AnalysisPage::step);
    connect(&m_panel->chart(), &GameChart::movePicked, this, [this](std::size_t move) { jumpTo({0, move}); });

    connect(m_editor, &BoardEditor::boardChanged, this, &AnalysisPage::refresh);
    connect(m_editor, &BoardEditor::pasteRequested, this, &AnalysisPage::pasteRequested);
    connect(m_editor, &BoardEditor::spoke, this, &Page::spoke);
}

void AnalysisPage::offerCopies()
{
    auto* button = new Button(Icon::Copy, infoOf(Command::CopyBoard).label(), this);
    auto* menu = new QMenu(button);
    for (const auto& [label, notation] : {std::pair(button->text(), Notation::Table),
                                          {tr("Copy as hex digits"), Notation::Hex},
                                          {tr("Copy as a 2048verse link"), Notation::VerseLink}}) {
        auto* action = new QAction(label, this);
        connect(action, &QAction::triggered, this,
                [this, chosen = notation] { emit copyRequested(m_view->board(), chosen); });
        menu->addAction(action);
    }
    QAction* copy = menu->actions().front();
    copy->setShortcuts(QList<QKeySequence>{QKeySequence::Copy} + m_settings.keymap().keysFor(Command::CopyBoard));
    copy->setShortcutContext(Qt::WidgetShortcut); // `KeyRouter` matches the keys.
    addAction(copy);
    connect(button, &Button::clicked, this,
            [button, menu] { menu->popup(button->mapToGlobal(QPoint(0, button->height() + 4))); });
    headerRow()->addWidget(button);
}

void AnalysisPage::showLines(Variations lines, Spot spot)
{
    m_editing.reset();
    byHand().start(std::move(lines), spot);
}

void AnalysisPage::editLines(Variations lines, Spot spot, const Board& board)
{
    m_editing = Purpose::Practice;
    m_explorer.start(std::move(lines), spot);
    edit(board, Purpose::Practice);
}

void AnalysisPage::showPosition(const Board& board, const Rules& rules)
{
    showLines(Variations(std::make_shared<Game>(Setup::typed(board, rules.untimed(), {}))), {});
}

bool AnalysisPage::takeBoardOf(const Game& game)
{
    const bool hasOwnRules = game.rules() != Rules::classic(game.rules().size);
    if (m_editing)
        m_editor->showBoard(game.board());
    else if (game.turns().empty() && game.setup().origin != Origin::Dealt)
        showPosition(game.board(), hasOwnRules ? game.rules() : rulesFor(game.board()));
    else
        return false; // A whole game opens as it does anywhere, or its moves would be lost.
    return true;
}

Rules AnalysisPage::rulesFor(const Board& board) const
{
    return board.size() == rules().size ? rules() : Rules::classic(board.size());
}

void AnalysisPage::edit(const Board& board, Purpose purpose)
{
    if (m_testing)
        return;
    m_editing = purpose;
    const Board wanted = board;
    byHand().goTo(m_explorer.spot()); // Drops any move that waits for its tile.
    m_editor->showBoard(wanted);
    takeFocus();
    emit spoke(heading().first() + ". " + m_editor->accessibleDescription());
}

bool AnalysisPage::analyse()
{
    const Board edited = m_view->board();
    if (m_editing && edited == board())
        closeEditor();
    else if (m_editing && !isStuck(edited))
        showPosition(edited, rulesFor(edited));
    return true;
}

void AnalysisPage::closeEditor()
{
    m_editing.reset();
    m_explorer.goTo(m_explorer.spot());
}

void AnalysisPage::cancelEditing()
{
    if (m_editing == Purpose::Practice)
        emit backRequested();
    else
        closeEditor();
}

void AnalysisPage::practise()
{
    const Board start = m_editing ? m_view->board() : board();
    if (!isStuck(start))
        emit practiceRequested(start, rulesFor(start));
}

Explorer& AnalysisPage::byHand()
{
    m_panel->setCoachPlays(false);
    return m_explorer;
}

void AnalysisPage::play(Direction direction)
{
    if (!m_editing)
        byHand().play(direction);
}

void AnalysisPage::step(bool forward)
{
    if (forward)
        byHand().stepForward();
    else
        byHand().stepBack();
}

void AnalysisPage::jumpTo(Spot spot)
{
    byHand().goTo(spot);
    emit spoke(m_panel->whereabouts() + '.');
}

void AnalysisPage::press(Cell cell, Qt::MouseButton button)
{
    if (m_editing)
        m_editor->press(cell, button);
    else if (m_explorer.cursor())
        m_explorer.place({cell, button == Qt::LeftButton ? m_bar->pickedTile() : tileFour});
}

void AnalysisPage::showFigures(const MoveFigures& figures)
{
    FiguresView& shown = m_panel->figures();
    const bool isNews = !shown.figures() || shown.figures()->best != figures.best;
    shown.showFigures(figures);
    showMarks();
    if (isNews && isVisible() && !m_testing && !m_panel->coachPlays())
        emit spoke(shown.spokenText());
}

void AnalysisPage::setTopic(const QString& topic)
{
    m_topic = topic;
    refresh();
}

void AnalysisPage::setWalls(std::vector<Cell> walls)
{
    m_walls = std::move(walls);
    showMarks();
}

void AnalysisPage::setTesting(bool testing)
{
    if (std::exchange(m_testing, testing) == testing)
        return;
    byHand().setNewTile(testing ? NewTile::Unseen : m_bar->newTile());
    m_panel->setBare(testing);
    m_bar->setEnabled(!testing);
    refresh();
}

void AnalysisPage::refresh()
{
    // While cells are being picked, arrows and clicks are no moves.
    const bool takesMoves = !m_editing && !m_explorer.cursor();
    for (QWidget* widget : std::initializer_list<QWidget*>{this, m_view, m_view->viewport()}) {
        if (takesMoves)
            widget->installEventFilter(m_input);
        else
            widget->removeEventFilter(m_input);
    }
    m_view->viewport()->setAttribute(Qt::WA_AcceptTouchEvents, takesMoves);
    m_panel->setVisible(!m_editing);
    m_editor->setVisible(m_editing.has_value());
    if (m_editing) {
        const bool isDead = isStuck(m_view->board()) && m_view->board().emptyCount() == 0;
        heading().setTexts(tr("Set up a position"),
                           isDead ? tr("This position has no move.") : tr("Pick a value, then click cells."));
        m_bar->showEditing(m_view->board(), m_editing == Purpose::Practice);
        return;
    }
    const QString topic = m_topic.isEmpty() ? Words::joined({Words::rules(rules()), m_panel->whereabouts()}) : m_topic;
    heading().setTexts(accessibleName(),
                       m_explorer.cursor() ? tr("Click a cell, or use the arrows and 2 or 4.") : topic);
    m_bar->showExploring(m_explorer);
    showMarks();
}

void AnalysisPage::showMarks()
{
    if (m_editing)
        return;
    const std::optional<MoveFigures>& figures = m_panel->figures().figures();
    const bool showsBest = figures && !m_testing && !m_explorer.awaitsTiles() && !m_panel->coachPlays();
    m_view->setMarks({.best = showsBest ? figures->best : std::nullopt,
                      .cursor = m_explorer.cursor(),
                      .faded = isStuck(board()),
                      .dimmed = m_walls});
}

bool AnalysisPage::takeEditingKey(int key)
{
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape)
        cancelEditing();
    else if (confirms && m_editing == Purpose::Practice)
        practise();
    else if (confirms)
        analyse();
    else
        return m_editor->takeKey(key);
    return true;
}

bool AnalysisPage::takeExploringKey(const QKeyEvent& event)
{
    const int key = event.key();
    if (m_explorer.cursor() && m_explorer.takePlacingKey(key, m_bar->pickedTile()))
        return true;
    const std::optional<Command> command = m_settings.keymap().commandFor(event);
    const std::size_t line = m_explorer.spot().line;
    if (command == Command::Undo || key == Qt::Key_Comma || key == Qt::Key_Backspace)
        step(false);
    else if (command == Command::Redo || key == Qt::Key_Period)
        step(true);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        jumpTo(key == Qt::Key_Home ? m_explorer.lines().startOf(line) : m_explorer.lines().endOf(line));
    else
        return m_panel->takeKey(event, command);
    return true;
}

void AnalysisPage::keyPressEvent(QKeyEvent* event)
{
    const bool taken = m_editing ? takeEditingKey(event->key()) : !m_testing && takeExploringKey(*event);
    if (!taken)
        SplitPage::keyPressEvent(event);
}

void AnalysisPage::resizeEvent(QResizeEvent* event)
{
    SplitPage::resizeEvent(event);
    m_panel->figures().setTight(!isSideBySide()); // So that all four show under the board in the smallest window.
    m_editor->setRoomy(isSideBySide());
}

void AnalysisPage::hideEvent(QHideEvent* /*event*/)
{
    byHand();
}

} // namespace twenty48::ui
