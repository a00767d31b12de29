#include "ui/play/play_bar.h"

#include "ui/style/paint.h"
#include "ui/widgets/containers.h"

#include <QMenu>
#include <QSlider>

namespace twenty48::ui {
namespace {

void addGroup(QMenu& menu, const Actions& actions, std::initializer_list<Command> commands)
{
    if (!menu.isEmpty())
        menu.addSeparator();
    for (const Command command : commands)
        menu.addAction(actions[command]);
}

/// Opens a menu above or below the button that owns it, toward the middle of the window, and deletes it when it closes.
void popUp(QMenu* menu)
{
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    const QWidget* button = menu->parentWidget();
    const QSize size = menu->sizeHint();
    const bool isHigh = button->mapTo(button->window(), QPoint()).y() < button->window()->height() / 3;
    menu->popup(button->mapToGlobal(
        QPoint(button->width() - size.width(), isHigh ? button->height() + 6 : -size.height() - 6)));
}

} // namespace

void popUpShareMenu(const Actions& actions, QWidget* button)
{
    auto* menu = new QMenu(button);
    addGroup(*menu, actions, {Command::CopyResult, Command::CopyPicture, Command::SavePicture});
    addGroup(*menu, actions, {Command::CopyGame, Command::Save});
    popUp(menu);
}

PlayBar::PlayBar(Settings& settings, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      m_undo(new Button(actions[Command::Undo]->text(), this)),
      m_hint(new Button(actions[Command::Hint]->text(), this)),
      m_restart(new Button(tr("Restart"), this)),
      m_pause(new Button(Icon::Pause, tr("Pause"), this)),
      m_speed(new QSlider(Qt::Horizontal, this))
{
    m_undo->follow(actions[Command::Undo]);
    m_undo->setAutoRepeat(true);
    m_hint->follow(actions[Command::Hint]);
    m_pause->follow(actions[Command::Autoplay]);
    m_speed->setRange(0, Preferences::fastestAutoplay);
    m_speed->setPageStep(1);
    m_speed->setValue(settings.preferences().autoplaySpeed);
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setAccessibleName(tr("Autoplay speed"));
    m_speed->setToolTip(m_speed->accessibleName());
    connect(m_speed, &QSlider::valueChanged, this,
            [&settings](int speed) { settings.set(&Preferences::autoplaySpeed, speed); });

    auto* newGame = new Button(actions[Command::NewGame]->text(), this);
    connect(newGame, &Button::clicked, this, &PlayBar::newGameRequested);
    connect(m_restart, &Button::clicked, this, &PlayBar::restartRequested);
    QHBoxLayout* row =
        makeRow({m_pause, m_speed, m_undo, m_hint, nullptr, m_restart, newGame, makeMenuButton(actions, this)}, 7);
    row->setStretchFactor(m_speed, 3);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(row);
    m_pause->hide();
    m_speed->hide();
    m_restart->hide();
}

void PlayBar::setAutoplay(Autoplay autoplay)
{
    if (std::exchange(m_autoplay, autoplay) != autoplay)
        showButtons();
}

void PlayBar::setTimed(bool isTimed)
{
    if (std::exchange(m_isTimed, isTimed) != isTimed)
        showButtons();
}

void PlayBar::showButtons()
{
    const bool isPlaying = m_autoplay == Autoplay::Playing;
    m_pause->setIconAndLabel(isPlaying ? Icon::Pause : Icon::Play, isPlaying ? tr("Pause") : tr("Play"));
    m_pause->setVisible(m_autoplay != Autoplay::Off);
    m_speed->setVisible(isPlaying);
    m_restart->setVisible(m_isTimed);
    m_undo->setVisible(!m_isTimed && !isPlaying);
    m_hint->setVisible(!m_isTimed && (m_autoplay == Autoplay::Off || (!isPlaying && width() > em(this) * 26)));
}

Button* makeMenuButton(const Actions& actions, QWidget* parent)
{
    auto* button = new Button(Icon::Menu, PlayBar::tr("Menu"), parent);
    button->setShortcut(Qt::Key_F10);
    QObject::connect(button, &Button::clicked, button, [&actions, button] {
        auto* menu = new QMenu(button);
        addGroup(*menu, actions, {Command::Learn, Command::Review, Command::Analysis, Command::Autoplay});
        addGroup(*menu, actions, {Command::History, Command::Statistics});
        QMenu* share = menu->addMenu(PlayBar::tr("Share"));
        addGroup(*share, actions, {Command::CopyResult, Command::CopyPicture, Command::SavePicture});
        addGroup(*share, actions, {Command::CopyCode, Command::CopyBoard, Command::CopyGame, Command::Save});
        addGroup(*menu, actions, {Command::Preferences, Command::HowToPlay});
        popUp(menu);
    });
    return button;
}

} // namespace twenty48::ui
