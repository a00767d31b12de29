#include "ui/play/play_bar.h"

#include "ui/play/menus.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"

#include <QLabel>
#include <QSlider>

namespace twenty48::ui {

PlayBar::PlayBar(Settings& settings, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_actions(actions),
      m_undo(new Button(Icon::Undo, actions[Command::Undo]->text(), this)),
      m_redo(new Button(Icon::Redo, actions[Command::Redo]->text(), this)),
      m_hint(new Button(Icon::Hint, actions[Command::Hint]->text(), this)),
      m_autoplay(new Button(Icon::Play, actions[Command::Autoplay]->text(), this)),
      m_speedLabel(new QLabel(tr("Speed"), this)),
      m_speed(new QSlider(Qt::Horizontal, this)),
      m_newGame(new Button(actions[Command::NewGame]->text(), this, Button::Look::Primary)),
      m_chooser(new Button(Icon::Down, tr("Choose a game"), this, Button::Look::Primary)),
      m_daily(new Button(Icon::Calendar, actions[Command::DailyHome]->text(), this)),
      m_menu(new Button(Icon::Menu, tr("Menu"), this)),
      m_games(makeRow({m_daily, m_menu}, -1)),
      m_rows(new QBoxLayout(QBoxLayout::LeftToRight, this))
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

    m_newGame->follow(actions[Command::NewGame]);
    m_daily->follow(actions[Command::DailyHome]);
    joinButtons(*m_newGame, *m_chooser);
    m_menu->setShortcut(Qt::Key_F10);
    connect(m_chooser, &Button::clicked, this, [this] { emit chooserRequested(m_chooser); });
    connect(m_menu, &Button::clicked, this, [this] { (new MainMenu(m_actions, m_menu))->popUp(); });

    QHBoxLayout* help = makeRow({m_undo, m_redo, m_hint, m_autoplay, m_speedLabel}, -1);
    help->addWidget(m_speed, 1);
    QHBoxLayout* starts = makeRow({m_newGame, m_chooser}, 1);
    starts->setStretch(0, 1);
    m_games->insertLayout(0, starts);
    m_rows->addLayout(help);
    m_rows->addStretch();
    m_rows->addLayout(m_games);
    m_rows->setContentsMargins({});
    m_rows->setSizeConstraint(QLayout::SetNoConstraint);
}

void PlayBar::setForm(Form form)
{
    if (std::exchange(m_form, form) == form)
        return;
    const bool ended = form == Form::Ended;
    m_newGame->setVisible(!ended);
    setLook(*m_chooser, ended ? Button::Look::Plain : Button::Look::Primary);
    // With no New game beside it, an arrow would say nothing.
    m_chooser->setIcon(lineIcon(ended ? Icon::Plus : Icon::Down));
    if (ended)
        unjoinButton(*m_chooser);
    else
        joinButtons(*m_newGame, *m_chooser);
    m_rows->setDirection(form == Form::TwoRows ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    fitButtons();
}

void PlayBar::setDailyWaiting(bool waiting)
{
    m_daily->setAccessibleDescription(waiting ? tr("Today's game is waiting") : QString());
    m_daily->setIcon(paintedIcon([this, waiting](QPainter& painter, const QRectF& box) {
        drawIcon(painter, Icon::Calendar, box, painter.pen().color());
        if (!waiting)
            return;
        const qreal radius = box.width() * 0.17;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_settings.theme().poor);
        painter.drawEllipse(box.topRight() + QPointF(radius, -radius) / 2, radius, radius);
    }));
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
    const int ems = m_form == Form::TwoRows ? std::numeric_limits<int>::max() : width() / em(this);
    const bool ended = m_form == Form::Ended;
    const bool autoplaying = m_autoplaying && !ended;
    m_undo->setVisible(!autoplaying);
    for (Button* button : {m_redo, m_hint})
        button->setVisible(!autoplaying && !ended);
    m_hint->setShowsLabel(ems >= 33);
    m_autoplay->setVisible(autoplaying || (ems >= 29 && !ended));
    m_speedLabel->setVisible(autoplaying && ems >= 29);
    m_speed->setVisible(autoplaying);

    // Spare width goes to the middle of a row, to New game in two rows, and to all alike at the end.
    m_rows->setStretch(0, ended ? 1 : autoplaying && m_form == Form::Row ? 3 : 0);
    m_rows->setStretch(1, m_form == Form::Row ? 1 : 0);
    m_rows->setStretch(2, ended ? 3 : 0);
    for (int index = 0; index < m_games->count(); ++index)
        m_games->setStretch(index, ended || (index == 0 && m_form == Form::TwoRows) ? 1 : 0);

    // In the smallest window they stand closer, and give up some width.
    m_rows->setSpacing(width() < 320 ? 4 : 7);
    for (Button* button : {m_undo, m_redo, m_hint, m_chooser, m_daily, m_menu})
        button->setMinimumWidth(em(this) * 2);
}

} // namespace twenty48::ui
