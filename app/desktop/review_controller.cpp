#include "app/desktop/review_controller.h"

#include "app/play/reviewer.h"
#include "app/play/session.h"
#include "engine/coach/endgame/ready_formations.h"
#include "ui/learn/retry_page.h"
#include "ui/review/replay_page.h"

namespace twenty48::app {

/// Feeds one stored game's review to a replay page, which owns it.
class ReviewController::ReviewFeed : public QObject {
public:
    ReviewFeed(const Services& app, GameSnapshot stored, ui::ReplayPage* page, ui::ReplayMode mode)
        : QObject(page),
          m_app(app),
          m_page(*page),
          m_stored(std::move(stored)),
          m_reviewer(app.library.reviews, app.coach, m_stored)
    {
        const GameSummary summary = m_stored->summary();
        m_usualAccuracy = summary.isPlayers() ? app.progress(summary.rules, &summary).accuracy : std::nullopt;

        // Each update copies and charts every verdict so far, so a long game gets fewer of them.
        m_nextUpdate.setInterval(60 + static_cast<int>(game().moveCount() / 1000));
        connect(&m_reviewer, &Reviewer::changed, this, [this] {
            if (!m_reviewer.isRunning()) {
                showReview();
                m_app.advisor.reportWeights(game().rules());
            } else if (!m_nextUpdate.isActive()) {
                m_nextUpdate.start();
            }
        });
        connect(&app.advisor.solve(), &BackgroundSolve::progressChanged, this, [this] {
            if (m_reviewer.solveProgress())
                showReview();
        });
        app.showFailuresOf(m_reviewer);

        connect(&page->panel(), &ui::ReviewPanel::claimChanged, this, [this](bool claimed) {
            m_reviewer.setClaimed(claimed);
            showReview();
        });

        // A report is not stored, but is soon made again from the verdicts.
        if (m_reviewer.isComplete() || (mode == ui::ReplayMode::Review && !barsHelp(game())))
            m_reviewer.run();
        showReview();
    }

    void takeNewTables() { m_reviewer.takeNewTables(); }

private:
    const Game& game() const { return m_stored->game; }

    bool isLatest() const
    {
        const std::vector<GameSummary> last = m_app.library.games.lastFinished(1, game().rules());
        return !last.empty() && last.front().id == m_stored->id && last.front().over == game().isOver() &&
               !last.front().isCoachs();
    }

    void showReview()
    {
        m_nextUpdate.stop();
        // The solve that the review waits for may be one that a hint began.
        std::optional<double> solved = m_reviewer.solveProgress();
        if (solved)
            solved = std::max(solved, m_app.advisor.solve().progressFor(game().rules()));
        m_page.showReview({.verdicts = m_reviewer.verdicts(),
                           .running = m_reviewer.isRunning(),
                           .allowed = !barsHelp(game()),
                           .solved = solved,
                           .report = m_reviewer.report(),
                           .usualAccuracy = m_usualAccuracy,
                           .setsGoal = m_reviewer.report() && isLatest(),
                           .claimed = m_stored->ranked ? std::nullopt : std::optional(m_reviewer.isClaimed())});
    }

    /// A copy, since a page outlives the window's own.
    const Services m_app;
    ui::ReplayPage& m_page;
    GameSnapshot m_stored;
    Reviewer m_reviewer;
    std::optional<double> m_usualAccuracy;
    ui::OneShot m_nextUpdate{this, &ReviewFeed::showReview};
};

ReviewController::ReviewController(const Services& services) : m_app(services)
{
    m_app.actions.on(ui::Command::Review, this, [this] { review(m_app.session.snapshot()); });
}

void ReviewController::open(GameSnapshot stored, ui::ReplayMode mode)
{
    if (stored->summary().isAgainstClock())
        return m_app.messages.showError(tr("A sprint can be replayed and reviewed once it is over."));
    auto* page = new ui::ReplayPage(m_app.settings, {stored, &stored->game}, stored->bookmarks, mode);
    connect(&page->panel().goalCard(), &ui::GoalCard::puzzlesRequested, this, &ReviewController::practiceRequested);
    connect(&page->panel(), &ui::ReviewPanel::reviewRequested, this, [this, stored] { review(stored); });
    connect(&page->panel().goalCard(), &ui::GoalCard::lessonRequested, this, &ReviewController::lessonRequested);
    connect(&page->panel(), &ui::ReviewPanel::playOnRequested, this,
            [this, stored, page] { m_app.switcher.branch(stored->game, page->position()); });
    connect(page, &ui::ReplayPage::bookmarksChanged, this,
            [this, stored](const std::set<std::size_t>& moves) { m_app.session.setBookmarks(stored->id, moves); });
    connect(page, &ui::ReplayPage::retryRequested, this, [this, stored, page] { retry(stored, page->position()); });
    connect(page, &ui::ReplayPage::analysisRequested, this,
            [this, stored, page] { emit analysisRequested(stored, page->position(), {}); });
    connect(&page->panel(), &ui::ReviewPanel::endgamePicked, this, [this, stored](std::size_t move) {
        const Board board = stored->game.positionAt(move).board;
        emit endgameRequested(coach::endgameOn(board, stored->game.rules()).value(), board);
    });
    m_app.pages.open(page);
    auto* feed = new ReviewFeed(m_app, std::move(stored), page, mode);
    connect(this, &ReviewController::tableCame, feed, &ReviewFeed::takeNewTables);
    connect(page, &ui::Page::entered, feed, &ReviewFeed::takeNewTables);
}

void ReviewController::retry(const GameSnapshot& stored, std::size_t move)
{
    const Game& game = stored->game;
    const Setup setup = Setup::typed(game.positionAt(move).board, game.rules().untimed(), randomSeed());
    auto* page = new ui::RetryPage(m_app.settings, setup, move, game.turns()[move].direction);
    auto* grader = new Worker;
    grader->setParent(page);
    m_app.showFailuresOf(*grader);
    connect(page, &ui::RetryPage::takenBack, grader, &Worker::cancel);
    connect(page, &ui::RetryPage::moved, grader,
            [page, grader, &judge = m_app.coach, rules = game.rules()](const Board& before, const Turn& turn) {
                grader->start([=, &judge](const std::stop_token& stop, const Worker::Report& report) {
                    report([page, verdict = coach::judge(judge, rules, before, turn, stop)] {
                        page->showVerdict(verdict);
                    });
                });
            });
    connect(page, &ui::RetryPage::analysisRequested, this,
            [this, stored, move](std::span<const Turn> line) { emit analysisRequested(stored, move, line); });
    m_app.pages.open(page);
}

} // namespace twenty48::app
