#include "ui/analysis/endgame_panel.h"

#include "ui/analysis/endgame_words.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <QProgressBar>
#include <QTimer>

namespace twenty48::ui {
namespace {

QString labelOf(EndgamePanel::Offer offer)
{
    switch (offer) {
    case EndgamePanel::Offer::Solve:
        return EndgamePanel::tr("Solve the table");
    case EndgamePanel::Offer::TestAgain:
        return EndgamePanel::tr("Test me again");
    case EndgamePanel::Offer::Stop:
        return EndgamePanel::tr("Stop the test");
    case EndgamePanel::Offer::None:
    case EndgamePanel::Offer::Test:
        break;
    }
    return EndgamePanel::tr("Test me from here");
}

QAction* addFormation(QMenu& menu, const coach::Formation& formation, const QString& remark,
                      const EndgameMenu::State& state)
{
    const std::optional<double> bestFit = state.recordOf(formation).bestFit;
    QAction* action = menu.addAction(
        Words::joined({CoachWords::freeCells(formation.freeCells()), CoachWords::build(formation.goal()), remark}) +
        (bestFit ? '\t' + Words::chance(*bestFit) : QString()));
    action->setCheckable(true);
    action->setChecked(state.chosen && state.chosen->endgame() == formation.endgame());
    return action;
}

} // namespace

void EndgameMenu::fill(const State& state)
{
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    clear();
    for (const coach::ReadyFormation::Shape shape : coach::ReadyFormation::allShapes)
        addReady(shape, state);
    addWalls(state);
    addSeparator();
    addAction(tr("No endgame"), this, &EndgameMenu::noneChosen)->setEnabled(state.chosen.has_value());
    const QString size = EndgameWords::bytes(static_cast<double>(state.cachedBytes));
    addAction(tr("Clear the solved tables") + (state.cachedBytes > 0 ? '\t' + size : QString()), this,
              &EndgameMenu::clearRequested)
        ->setEnabled(state.cachedBytes > 0);
}

void EndgameMenu::addReady(coach::ReadyFormation::Shape shape, const State& state)
{
    QMenu* menu = addMenu(CoachWords::shape(shape, true));
    for (const coach::ReadyFormation& ready : coach::readyFormations()) {
        if (ready.shape != shape || !coach::EndgamePlan::ifSolvable(ready.formation(), ready.start()))
            continue;
        //: The tile that an endgame leads to.
        const QString remark = tr("toward %1").arg(Words::tile(ready.leadsTo()));
        connect(addFormation(*menu, ready.formation(), remark, state), &QAction::triggered, this,
                [this, ready] { emit readyChosen(ready); });
    }
}

void EndgameMenu::addWalls(const State& state)
{
    QMenu* menu = addMenu(tr("Walls from this board"));
    const auto offer = [&](const coach::Formation& formation) {
        connect(addFormation(*menu, formation, formation.slides() ? tr("sliding walls") : QString(), state),
                &QAction::triggered, this, [this, formation] { emit wallsChosen(formation); });
    };
    QString refusal;
    for (Tile goal = coach::Formation::leastGoal; goal <= coach::Formation::greatestGoal; goal = goal.doubled()) {
        try {
            const coach::Formation fixed(state.board, goal, state.rules);
            for (const std::optional<coach::Formation>& formation : {std::optional(fixed), fixed.sliding()}) {
                if (formation && formation->hasTwinWalls())
                    refusal = tr("two equal walls touch, and would merge");
                else if (formation)
                    offer(coach::EndgamePlan(*formation, state.board).formation);
            }
        } catch (const InputError& error) {
            refusal = refusal.isEmpty() ? Words::error(error) : refusal;
        }
    }
    if (menu->isEmpty())
        menu->addAction(refusal)->setEnabled(false);
}

EndgamePanel::EndgamePanel(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_standing(makeSectionTitle({}, this)),
      m_note(new MoveNote(this)),
      m_solve(new QWidget(this)),
      m_solveText(makeLabel({}, m_solve)),
      m_solveBar(new QProgressBar(m_solve)),
      m_cancel(new Button(tr("Cancel"), m_solve)),
      m_accept(new Button({}, this, Button::Look::Primary)),
      m_random(new Button(tr("Test me from a random board"), this)),
      m_drill(new Button({}, this)),
      m_choose(new Button({}, this)),
      m_menu(new EndgameMenu(m_choose)),
      m_slips(makeLabel({}, this)),
      m_record(makeLabel({}, this, QPalette::PlaceholderText))
{
    m_note->setKeepsRoom(false);
    m_accept->setObjectName("endgameOffer");
    m_solveBar->setTextVisible(false);
    m_solveBar->setFixedHeight(8);
    m_solve->setLayout(makeStack({m_solveText, makeRow({m_solveBar, m_cancel})}, 2));
    m_solve->hide();
    setLayout(makeStack({m_standing, m_note, m_solve, m_accept, m_slips, m_random, m_drill, m_choose, m_record}, 6));
    m_slips->setTextFormat(Qt::RichText);
    m_slips->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_slips->setFocusPolicy(Qt::TabFocus);

    connect(m_accept, &Button::clicked, this, [this] { emit accepted(m_state.offer); });
    connect(m_random, &Button::clicked, this, &EndgamePanel::randomTestRequested);
    connect(m_drill, &Button::clicked, this, &EndgamePanel::drillRequested);
    connect(m_slips, &QLabel::linkActivated, this, [this](const QString& link) { emit slipPicked(link.toInt()); });
    connect(m_cancel, &Button::clicked, this, &EndgamePanel::cancelRequested);
    connect(m_choose, &Button::clicked, this,
            [this] { m_menu->popup(m_choose->mapToGlobal(QPoint(0, m_choose->height() + 4))); });
    connect(&settings, &Settings::changed, this, &EndgamePanel::refresh);
    refresh();
}

void EndgamePanel::showState(State state)
{
    m_state = std::move(state);
    refresh();
}

void EndgamePanel::reveal()
{
    constexpr int layoutMs = 30;
    QTimer::singleShot(layoutMs, this, [this] {
        for (QWidget* outer = parentWidget(); outer; outer = outer->parentWidget()) {
            if (auto* scroller = qobject_cast<QScrollArea*>(outer)) {
                scroller->ensureWidgetVisible(m_accept->isVisible() ? m_accept : m_choose, 0, 0);
                scroller->ensureWidgetVisible(m_standing->isVisible() ? m_standing : m_note, 0, 0);
            }
        }
    });
}

void EndgamePanel::refresh()
{
    const bool isTesting = m_state.offer == Offer::Stop;
    m_standing->setText(m_state.standing);
    m_standing->setVisible(!m_state.standing.isEmpty());
    // In a test the button holds still, whatever is said of each move.
    m_note->setKeepsRoom(isTesting);
    m_note->showComment(m_state.comment, m_settings.theme());
    m_note->setVisible(!m_state.comment.spoken().isEmpty());
    m_accept->setText(labelOf(m_state.offer));
    setLook(*m_accept, isTesting ? Button::Look::Plain : Button::Look::Primary);
    m_accept->setVisible(m_state.offer != Offer::None);
    m_choose->setText(m_state.hasEndgame ? tr("Another endgame…") : tr("Train an endgame…"));
    m_choose->setVisible(!isTesting);
    m_random->setVisible(m_state.hasTable && !isTesting);
    m_drill->setText(tr("Drill my %n mistake(s) here", nullptr, m_state.mistakes));
    m_drill->setVisible(m_state.mistakes > 0 && !isTesting);
    QStringList links;
    for (const QString& slip : m_state.slips) {
        links << QStringLiteral(R"(<a href="%1" style="color: %2">%3</a>)")
                     .arg(QString::number(links.size()), m_settings.theme().text.name(), slip.toHtmlEscaped());
    }
    m_slips->setText(links.join("<br>"));
    m_slips->setVisible(!links.isEmpty() && !isTesting);
    m_record->setText(m_state.record);
    m_record->setVisible(!m_state.record.isEmpty() && !isTesting);
}

void EndgamePanel::showSolve(const QString& name, double done, std::optional<int> secondsLeft)
{
    m_solveText->setText(name + '\n' + EndgameWords::progress(done, secondsLeft));
    m_solveBar->setAccessibleName(name);
    m_solveBar->setValue(qRound(100 * done));
    m_solve->show();
}

} // namespace twenty48::ui
