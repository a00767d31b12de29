#include "ui/analysis/endgame_menu.h"

#include "ui/analysis/endgame_words.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

QAction* addFormation(QMenu& menu, const coach::Formation& formation, const QString& remark,
                      const EndgameMenu::State& state)
{
    const std::optional<double> bestFit = state.recordOf(formation).bestFit;
    QAction* action = menu.addAction(
        Words::joined({EndgameWords::freeCells(formation.freeCells()), EndgameWords::build(formation.goal()), remark}) +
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
    addReady(coach::ReadyFormation::Shape::Snake, state);
    addReady(coach::ReadyFormation::Shape::Block, state);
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
    QMenu* menu = addMenu(EndgameWords::shape(shape));
    for (const coach::ReadyFormation& ready : coach::readyFormations) {
        if (ready.shape != shape)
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
    QString refusal;
    for (Tile goal = coach::Formation::leastGoal; goal <= coach::Formation::greatestGoal; goal = goal.doubled()) {
        try {
            const coach::EndgamePlan plan({state.board, goal, state.rules}, state.board);
            if (plan.formation.hasTwinWalls()) {
                refusal = tr("two equal walls touch, and would merge");
                continue;
            }
            connect(addFormation(*menu, plan.formation, {}, state), &QAction::triggered, this,
                    [this, formation = plan.formation] { emit wallsChosen(formation); });
        } catch (const InputError& error) {
            refusal = refusal.isEmpty() ? Words::error(error) : refusal;
        }
    }
    if (menu->isEmpty())
        menu->addAction(refusal)->setEnabled(false);
}

} // namespace twenty48::ui
