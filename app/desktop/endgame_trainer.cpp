#include "app/desktop/endgame_trainer.h"

#include "engine/move.h"
#include "ui/words.h"

namespace twenty48::app {

EndgameTrainer::EndgameTrainer(const Services& app, Analysis& analysis, EndgameSolve& longSolve)
    : QObject(&analysis),
      m_app(app),
      m_analysis(analysis),
      m_page(analysis.page()),
      m_panel(new ui::EndgamePanel(app.settings, &m_page)),
      m_longSolve(longSolve),
      m_notes(app.library.notes),
      m_quickSolve(app.coach.endgameTables())
{
    m_page.panel().add(m_panel);
    connectPanel();
    connect(&m_page.explorer(), &ui::Explorer::started, this, &EndgameTrainer::retakeWalls);
    connect(&m_page.explorer(), &ui::Explorer::moved, this, &EndgameTrainer::grade);
    connect(&m_page.explorer(), &ui::Explorer::refused, this,
            [this](const QString& reason) { m_refusal = m_app.messages.show({reason}); });
    connect(&m_page, &ui::AnalysisPage::positionChanged, this, &EndgameTrainer::followPosition);
    for (const EndgameSolve* solve : {&m_quickSolve, &m_longSolve}) {
        connect(solve, &EndgameSolve::finished, this, &EndgameTrainer::takeTable);
        connect(solve, &EndgameSolve::changed, this, &EndgameTrainer::refresh);
    }
    app.showFailuresOf(m_quickSolve);
    refresh();
}

void EndgameTrainer::connectPanel()
{
    ui::EndgameMenu* menu = &m_panel->menu();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->fill({m_page.board(), m_page.rules(), m_formation, std::bind_front(&EndgameNotes::record, m_notes),
                    m_app.coach.endgameTables().cachedBytes()});
    });
    connect(menu, &ui::EndgameMenu::readyChosen, this, [this](const coach::ReadyFormation& ready) {
        m_notes.setLastChosen(ready);
        restart(ready.formation(), ready.start(), Rules());
    });
    connect(menu, &ui::EndgameMenu::wallsChosen, this, &EndgameTrainer::setFormation);
    connect(menu, &ui::EndgameMenu::noneChosen, this, [this] { setFormation({}); });
    connect(menu, &ui::EndgameMenu::clearRequested, this, &EndgameTrainer::clearTables);
    connect(m_panel, &ui::EndgamePanel::accepted, this, &EndgameTrainer::accept);
    connect(m_panel, &ui::EndgamePanel::randomTestRequested, this, &EndgameTrainer::beginRandomTest);
    connect(m_panel, &ui::EndgamePanel::drillRequested, this, [this] { emit drillRequested(*m_formation); });
    connect(m_panel, &ui::EndgamePanel::slipPicked, &m_page.panel().lines(), &ui::LineList::pickSlip);
    connect(m_panel, &ui::EndgamePanel::cancelRequested, this, [this] {
        m_page.takeFocus();
        m_longSolve.cancel();
    });
}

void EndgameTrainer::clearTables()
{
    try {
        m_app.coach.endgameTables().clearCache();
        setTable(nullptr);
        m_app.messages.show({tr("The solved tables are cleared.")});
    } catch (const coach::DataFileError& error) {
        m_app.messages.showError(
            tr("The solved tables could not be cleared: %1.").arg(QString::fromUtf8(error.what())));
    }
}

void EndgameTrainer::restart(coach::Formation formation, const Board& board, Rules rules)
{
    // With no formation, the new start takes no walls of its own.
    m_formation.reset();
    m_page.showPosition(board, rules);
    setFormation(std::move(formation));
}

void EndgameTrainer::setFormation(std::optional<coach::Formation> formation)
{
    m_test.reset();
    m_page.panel().lines().setSlips({});
    m_page.setTesting(false);
    m_quickSolve.cancel();
    m_formation = std::move(formation);
    m_record = m_formation ? m_notes.record(*m_formation) : coach::EndgameRecord();
    countMistakes();
    m_page.setTopic(m_formation ? ui::CoachWords::endgame(*m_formation) : QString());
    m_page.explorer().setMoveRule([walls = m_formation](const Board& board, Direction move) {
        const bool movesWall = walls && walls->isOpenOn(board) && canMove(board, move) && !walls->allows(board, move);
        return movesWall ? tr("That would shift a wall.") : QString();
    });
    const auto serves = [this](const std::shared_ptr<const coach::SolvedEndgame>& solved) {
        return solved && m_formation && solved->endgame() == m_formation->endgame();
    };
    setTable(serves(m_table) ? m_table : serves(m_longSolve.unkept()) ? m_longSolve.unkept() : nullptr);
}

void EndgameTrainer::retakeWalls()
{
    if (!m_formation)
        return;
    try {
        const coach::Formation retaken(m_page.board(), m_formation->goal(), m_page.rules());
        const coach::Formation alike = m_formation->slides() ? retaken.sliding().value_or(retaken) : retaken;
        setFormation(alike.hasTwinWalls() ? std::nullopt : std::optional(alike));
    } catch (const InputError&) {
        setFormation({});
    }
}

void EndgameTrainer::countMistakes()
{
    const PuzzleStore& puzzles = m_app.library.reviews.puzzles();
    m_mistakesKept = m_formation ? static_cast<int>(puzzles.slipsIn(m_formation->endgame()).size()) : 0;
}

void EndgameTrainer::takeTable(const coach::EndgamePlan& plan, const coach::EndgameTables::Found& found)
{
    if (found.solved && m_formation && m_formation->endgame() == plan.formation.endgame() && !isTesting())
        setTable(found.solved);
}

void EndgameTrainer::setTable(std::shared_ptr<const coach::SolvedEndgame> table)
{
    m_table = std::move(table);
    m_hasAsked = false;
    m_analysis.setSource(m_formation ? endgameValues(*m_formation, m_table) : coachValues(m_app.coach));
    followPosition();
}

void EndgameTrainer::followPosition()
{
    const Board& board = m_page.board();
    m_chances = m_table && isOpen() ? m_table->chancesFrom(*m_formation, board) : std::nullopt;
    m_isCovered = m_chances && m_table->hasRoomFor(*m_formation, board);
    m_page.setWalls(m_formation ? m_formation->wallsOn(board) : std::vector<Cell>());
    if (isTesting()) {
        if (m_test->isWon)
            endTest(Ending::Won);
        else if (!m_chances)
            endTest(Ending::LeftTable);
        else if (std::ranges::max(*m_chances) <= 0.0)
            endTest(m_isCovered ? Ending::Lost : Ending::LeftTable);
    }
    if (m_isCovered)
        m_hasAsked = false;
    else if (!isTesting() && isOpen() && !std::exchange(m_hasAsked, true))
        askForTable();
    refresh();
}

void EndgameTrainer::askForTable()
{
    try {
        const coach::EndgamePlan plan(*m_formation, m_page.board());
        if (plan.cost.isSlight())
            m_quickSolve.obtain(plan);
        else
            m_quickSolve.lookUp(plan);
    } catch (const InputError&) {
        m_quickSolve.cancel(); // The panel gives the reason.
    }
}

void EndgameTrainer::accept(Offer offer)
{
    m_page.takeFocus();
    if (offer == Offer::Solve) {
        m_longSolve.obtain({*m_formation, m_page.board()});
    } else if (offer == Offer::Stop) {
        endTest(Ending::Stopped);
    } else {
        if (offer == Offer::TestAgain)
            restart(*m_formation, Board(m_test->start), m_page.rules());
        beginTest();
    }
    refresh();
}

void EndgameTrainer::beginTest()
{
    if (!m_isCovered)
        return;
    m_test = {.start = m_page.board(), .comment = ui::EndgameWords::testBegins(*m_formation)};
    m_page.setTesting(true);
    emit m_page.spoke(m_test->comment.spoken());
}

void EndgameTrainer::beginRandomTest()
{
    m_page.takeFocus();
    Random random(randomSeed());
    const std::optional<Board> board = m_table->randomBoard(*m_formation, random);
    if (!board)
        return m_app.messages.showError(tr("This table has no board that is early enough for a test."));
    restart(*m_formation, *board, m_page.rules());
    beginTest();
    refresh();
}

void EndgameTrainer::grade(const Board& before, const Turn& turn)
{
    m_app.messages.withdraw(m_refusal);
    // The new position has not been announced yet, so the chances are still those of `before`.
    if (!isTesting() || !m_chances)
        return;
    const coach::MoveValues chances = *m_chances;
    m_test->isAllGraded = m_test->isAllGraded && m_isCovered;
    m_test->isWon = m_formation->isWonBy(before, turn.direction);
    m_test->comment = {.text = tr("That move is not graded: the board is too near the limits of the table.")};
    if (m_isCovered) {
        const coach::Grade grade = m_test->attempt.add(chances, turn.direction);
        m_test->comment = ui::EndgameWords::onMove(grade, chances, turn.direction);
        if (coach::isFlagged(grade)) {
            m_app.library.reviews.puzzles().keep(
                {.board = before, .endgame = {{*m_formation, chances, turn.direction}}});
            m_test->slips.push_back({m_page.explorer().spot().moves, m_page.board(), grade});
            m_test->slipTexts.append(
                ui::EndgameWords::slip(m_page.explorer().spot().moves, grade, coach::fitOf(chances, turn.direction)));
        }
    }
    emit m_page.spoke(m_test->comment.spoken());
}

void EndgameTrainer::endTest(Ending ending)
{
    m_test->end = m_page.board();
    m_test->comment = ui::EndgameWords::onEnding(ending, m_formation->goal(), m_test->attempt);
    if (ending != Ending::Stopped) {
        m_record.add(m_test->attempt, ending == Ending::Won,
                     m_test->isAllGraded && m_formation->isEarly(m_test->start));
        m_notes.setRecord(*m_formation, m_record);
    }
    countMistakes();
    m_page.panel().lines().setSlips(m_test->slips);
    m_page.setTesting(false);
    m_panel->reveal();
    emit m_page.spoke(m_test->comment.spoken() + ' ' + ui::EndgameWords::standing(m_test->attempt));
}

void EndgameTrainer::offerSolve(ui::EndgamePanel::State& state) const
{
    const std::optional<coach::EndgamePlan>& running = m_longSolve.plan();
    if (m_quickSolve.plan() || (running && running->formation.endgame() == m_formation->endgame()))
        return;
    try {
        const coach::EndgamePlan plan(*m_formation, m_page.board());
        if (m_chances && m_table->pruning == plan.pruning)
            return; // No table would reach further.
        state.comment = {.text = running ? tr("Another table is being solved. Wait for it, or cancel it.")
                                         : ui::EndgameWords::cost(plan.cost)};
        state.offer = running ? Offer::None : Offer::Solve;
    } catch (const InputError& error) {
        state.comment = {.text = tr("This endgame cannot be solved: %1.").arg(ui::Words::error(error))};
    }
}

void EndgameTrainer::refresh()
{
    ui::EndgamePanel::State state{.hasEndgame = m_formation.has_value(),
                                  .record = ui::EndgameWords::record(m_record),
                                  .hasTable = m_table != nullptr,
                                  .mistakes = m_mistakesKept};
    const Board& board = m_page.board();
    if (m_test) {
        state.offer = isTesting() ? Offer::Stop : Offer::TestAgain;
        state.comment = m_test->comment;
        state.standing = ui::EndgameWords::standing(m_test->attempt);
        state.slips = m_test->slipTexts;
    }
    if (!isTesting() && (!m_test || m_test->end != board) && isOpen()) {
        if (!m_isCovered)
            offerSolve(state);
        else if (std::ranges::max(*m_chances) > 0.0)
            state.offer = Offer::Test;
    }
    const QString notice = !m_test || state.comment.text != m_test->comment.text ? state.comment.text : QString();
    m_panel->showState(std::move(state));
    if (std::exchange(m_tableNotice, notice) != notice && !notice.isEmpty()) {
        m_panel->reveal();
        emit m_page.spoke(notice);
    }
    if (const std::optional<coach::EndgamePlan>& running = m_longSolve.plan())
        m_panel->showSolve(ui::CoachWords::endgame(running->formation), m_longSolve.done(), m_longSolve.secondsLeft());
    else
        m_panel->hideSolve();
}

} // namespace twenty48::app
