#include "ui/play/menus.h"

namespace twenty48::ui {
namespace {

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
    addGroup(*this, actions, {Command::Learn, Command::Review, Command::Analysis, Command::Autoplay});
    addGroup(*this, actions, {Command::History, Command::Statistics});
    QMenu* share = addMenu(tr("Share"));
    addGroup(*share, actions, {Command::CopyResult, Command::CopyPicture, Command::SavePicture});
    addGroup(*share, actions, {Command::CopyCode, Command::CopyBoard, Command::Save});
    addGroup(*this, actions, {Command::Preferences, Command::HowToPlay});
}

ShareMenu::ShareMenu(const Actions& actions, QWidget* button) : ButtonMenu(button)
{
    addGroup(*this, actions, {Command::CopyResult, Command::CopyPicture, Command::SavePicture});
}

} // namespace twenty48::ui
