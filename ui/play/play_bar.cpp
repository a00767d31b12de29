#include "ui/play/play_bar.h"

#include "ui/play/menus.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"

#include <QLabel>
#include <QSlider>

namespace twenty48::ui {

PlayBar::PlayBar(Settings& settings, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      m_actions(actions),
      m_undo(new Button(Icon::Undo, actions[Command::Undo]->text(), this)),
      m_redo(new Button(Icon::Redo, actions[Command::Redo]->text(), this)),
      m_hint(new Button(Icon::Hint, actions[Command::Hint]->text(), this)),
      m_autoplay(new Button(Icon::Play, actions[Command::Autoplay]->text(), this)),
      m_speedLabel(new QLabel(tr("Speed"), this)),
      m_speed(new QSlider(Qt::Horizontal, this))
{
    m_undo->follow(actions[Command::Undo]);
    m_redo->follow(actions[Command::Redo]);
    m_hint->follow(actions[Command::Hint]);
    m_autoplay->follow(actions[Command::Autoplay]);
    m_undo->setAutoRepeat(true);
    m_redo->setAutoRepeat(true);
    m_speed->setRange(0, Preferences::fastestAutoplay);
    m_speed->setPageStep(1);
    m_speed->setValue(settings.preferences().autoplaySpeed);
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setAccessibleName(tr("Autoplay speed"));
    m_speed->setToolTip(m_speed->accessibleName());
    connect(m_speed, &QSlider::valueChanged, this,
            [&settings](int speed) { settings.set(&Preferences::autoplaySpeed, speed); });

    auto* newGame = new Button(actions[Command::NewGame]->text(), this, Button::Look::Primary);
    auto* chooser = new Button(Icon::Down, tr("Choose a game"), this, Button::Look::Primary);
    auto* menu = new Button(Icon::Menu, tr("Menu"), this);
    newGame->follow(actions[Command::NewGame]);
    joinButtons(*newGame, *chooser);
    menu->setShortcut(Qt::Key_F10);
    connect(chooser, &Button::clicked, this, [this, chooser] { emit chooserRequested(chooser); });
    connect(menu, &Button::clicked, this, [this, menu] { (new MainMenu(m_actions, menu))->popUp(); });

    QHBoxLayout* row = makeRow({m_undo, m_redo, m_hint, m_autoplay}, 7);
    row->addWidget(m_speedLabel);
    row->addWidget(m_speed, 3);
    row->addStretch(1);
    row->addLayout(makeRow({newGame, chooser}, 1));
    row->addWidget(menu);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(row);
}

void PlayBar::setAutoplaying(bool on)
{
    m_autoplaying = on;
    m_autoplay->setIconAndLabel(on ? Icon::Pause : Icon::Play,
                                on ? tr("Stop autoplay") : m_actions[Command::Autoplay]->text());
    fitButtons();
}

void PlayBar::setHintShown(bool shown)
{
    const QString label = shown ? tr("Compare") : m_actions[Command::Hint]->text();
    if (label != m_hint->text())
        m_hint->setText(label);
}

void PlayBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitButtons();
}

void PlayBar::fitButtons()
{
    const int ems = width() / em(this);
    for (Button* button : {m_undo, m_redo, m_hint})
        button->setVisible(!m_autoplaying);
    m_hint->setShowsLabel(ems >= 31);
    m_autoplay->setVisible(m_autoplaying || ems >= 27);
    m_speedLabel->setVisible(m_autoplaying && ems >= 27);
    m_speed->setVisible(m_autoplaying);
}

} // namespace twenty48::ui
