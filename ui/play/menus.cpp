#include "ui/play/menus.h"

#include "ui/words.h"

#include <QScreen>

namespace twenty48::ui {
namespace {

std::vector<Rules> presetsWith(const Rules& current)
{
    Rules onlyTwos;
    onlyTwos.foursPercent = 0;
    std::vector<Rules> presets{Rules(), Rules::classic({3, 3}), Rules::classic({5, 5}), Rules::classic({6, 6}),
                               onlyTwos};
    if (std::ranges::find(presets, current) == presets.end())
        presets.push_back(current);
    return presets;
}

void addGroup(QMenu& menu, const Actions& actions, std::initializer_list<Command> commands)
{
    if (!menu.isEmpty())
        menu.addSeparator();
    for (const Command command : commands)
        menu.addAction(actions[command]);
}

} // namespace

ButtonMenu::ButtonMenu(QWidget* button) : QMenu(button)
{
    connect(this, &QMenu::aboutToHide, this, &QObject::deleteLater);
}

void ButtonMenu::popUp()
{
    const QWidget* button = parentWidget();
    const QSize size = sizeHint();
    const bool isHigh = button->mapTo(button->window(), QPoint()).y() < button->window()->height() / 3;
    popup(button->mapToGlobal(
        QPoint(button->width() - size.width(), isHigh ? button->height() + 6 : -size.height() - 6)));
}

MainMenu::MainMenu(const Actions& actions, QWidget* button) : ButtonMenu(button)
{
    addGroup(*this, actions, {Command::History, Command::Statistics});
    addGroup(
        *this, actions,
        {Command::Review, Command::Analysis, Command::Learn, Command::Drill, Command::Endgames, Command::Autoplay});
    addGroup(*this, actions, {Command::Open, Command::Save});
    QMenu* share = addMenu(tr("Share"));
    addGroup(*share, actions, {Command::CopyResult, Command::CopyPicture, Command::SavePicture});
    addGroup(*share, actions, {Command::CopyCode, Command::CopyBoard});
    addGroup(*this, actions,
             {Command::Mute, Command::Preferences, Command::HowToPlay, Command::Shortcuts, Command::About});
}

ShareMenu::ShareMenu(const Actions& actions, QWidget* button) : ButtonMenu(button)
{
    addGroup(*this, actions, {Command::CopyResult, Command::CopyPicture, Command::SavePicture});
}

GameMenu::GameMenu(const Actions& actions, const State& state, QWidget* button) : ButtonMenu(button)
{
    const GameSummary& current = state.current;
    const auto addChoice = [this](const QString& text, bool checked, const Rules& rules, bool strict) {
        QAction* choice = addAction(text, this, [this, rules, strict] { emit chosen(rules, strict); });
        choice->setCheckable(true);
        choice->setChecked(checked);
    };

    for (const Rules& rules : presetsWith(current.rules)) {
        const Score best = state.bestFor(rules);
        const QString note = best > Score() ? '\t' + tr("best %1").arg(Words::points(best)) : QString();
        addChoice(Words::rules(rules) + note, rules == current.rules && current.ranked && !current.day, rules,
                  current.strict);
    }
    addAction(actions[Command::CustomRules]);

    addSeparator();
    QAction* daily = actions[Command::Daily];
    if (state.dailyStreak > 0)
        addAction(daily->text() + '\t' + Words::streak(state.dailyStreak), daily, &QAction::trigger);
    else
        addAction(daily);
    for (const Command command : {Command::DailyHome, Command::SetUpPosition, Command::Paste, Command::PreviousGame})
        addAction(actions[command]);

    addSeparator();
    addChoice(Words::strictOption(), current.strict, current.rules, !current.strict);
}

} // namespace twenty48::ui
