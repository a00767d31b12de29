#include "ui/play/play_bar.h"

#include "ui/play/menus.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"

#include <QSlider>

namespace twenty48::ui {

PlayBar::PlayBar(Settings& settings, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      m_undo(new Button(actions[Command::Undo]->text(), this)),
      m_hint(new Button(actions[Command::Hint]->text(), this)),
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
    QHBoxLayout* row = makeRow({m_pause, m_speed, m_undo, m_hint, nullptr, newGame, makeMenuButton(actions, this)}, 7);
    row->setStretchFactor(m_speed, 3);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(row);
    m_pause->hide();
    m_speed->hide();
}

void PlayBar::setAutoplay(Autoplay autoplay)
{
    if (std::exchange(m_autoplay, autoplay) == autoplay)
        return;
    const bool isPlaying = autoplay == Autoplay::Playing;
    m_pause->setIconAndLabel(isPlaying ? Icon::Pause : Icon::Play, isPlaying ? tr("Pause") : tr("Play"));
    m_pause->setVisible(autoplay != Autoplay::Off);
    m_speed->setVisible(isPlaying);
    m_undo->setVisible(!isPlaying);
    m_hint->setVisible(autoplay == Autoplay::Off || (!isPlaying && width() > em(this) * 26));
}

Button* makeMenuButton(const Actions& actions, QWidget* parent)
{
    auto* button = new Button(Icon::Menu, PlayBar::tr("Menu"), parent);
    button->setShortcut(Qt::Key_F10);
    QObject::connect(button, &Button::clicked, button,
                     [&actions, button] { (new MainMenu(actions, button))->popUp(); });
    return button;
}

} // namespace twenty48::ui
