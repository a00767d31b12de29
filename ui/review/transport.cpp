#include "ui/review/transport.h"

#include "ui/style/style.h"
#include "ui/widgets/containers.h"

#include <QPainter>
#include <QStyle>

namespace twenty48::ui {
namespace {

constexpr std::array replaySpeeds{1, 2, 4, 8, 24};
constexpr int millisecondsAMove = 400;

QString speedText(std::size_t speed)
{
    return QStringLiteral("%1×").arg(replaySpeeds[speed]);
}

} // namespace

Timeline::Timeline(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    setProperty(Style::keepsWheel, true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(40, 34);
}

void Timeline::setBookmarks(const std::set<std::size_t>& bookmarks)
{
    m_bookmarks = bookmarks;
    update();
}

void Timeline::paintEvent(QPaintEvent* event)
{
    QSlider::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    for (const std::size_t move : m_bookmarks) {
        const qreal x =
            QStyle::sliderPositionFromValue(0, maximum(), static_cast<int>(move), width() - handle) + handle / 2.0;
        const qreal tip = height() / 2.0 - 9;
        painter.drawPolygon(QPolygonF() << QPointF(x, tip) << QPointF(x - 4, tip - 6) << QPointF(x + 4, tip - 6));
    }
}

Transport::Transport(QWidget* parent)
    : QWidget(parent),
      m_back(new Button(Icon::Left, tr("Previous move"), this)),
      m_play(new Button(Icon::Play, tr("Play"), this)),
      m_forward(new Button(Icon::Right, tr("Next move"), this)),
      m_timeline(new Timeline(this)),
      m_bookmark(new Button(Icon::Bookmark, tr("Bookmark this move"), this)),
      m_speedButton(new Button(speedText(0), this))
{
    m_back->setAutoRepeat(true);
    m_forward->setAutoRepeat(true);
    m_timeline->setAccessibleName(tr("Timeline"));
    m_bookmark->setCheckable(true);
    m_speedButton->setToolTip(tr("Replay speed"));
    m_speedButton->setAccessibleDescription(m_speedButton->toolTip());
    m_speedButton->setFixedSize(m_play->sizeHint());
    setLayout(makeRow({m_back, m_play, m_forward, m_timeline, m_bookmark, m_speedButton}, 6));

    m_playback.setInterval(millisecondsAMove);
    m_playback.callOnTimeout(this, [this] { emit seekRequested(position() + 1); });
    connect(m_back, &Button::clicked, this, [this] { stepByHand(false); });
    connect(m_forward, &Button::clicked, this, [this] { stepByHand(true); });
    connect(m_play, &Button::clicked, this, [this] { setPlaying(!isPlaying()); });
    connect(m_timeline, &Timeline::valueChanged, this, [this] { emit seekRequested(position()); });
    connect(m_timeline, &Timeline::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_bookmark, &Button::clicked, this, &Transport::bookmarkToggled);
    connect(m_speedButton, &Button::clicked, this, [this] {
        m_speed = (m_speed + 1) % replaySpeeds.size();
        m_speedButton->setText(speedText(m_speed));
        m_playback.setInterval(millisecondsAMove / replaySpeeds[m_speed]);
    });
}

void Transport::hideTools()
{
    for (QWidget* tool : QWidgetList{m_play, m_timeline, m_bookmark, m_speedButton})
        tool->hide();
}

void Transport::setLength(std::size_t moves)
{
    const QSignalBlocker quiet(m_timeline);
    m_timeline->setRange(0, static_cast<int>(moves));
    m_timeline->setPageStep(std::max(1, m_timeline->maximum() / 20));
}

void Transport::showPosition(std::size_t moves, const std::set<std::size_t>& bookmarks)
{
    const QSignalBlocker quiet(m_timeline);
    m_timeline->setValue(static_cast<int>(moves));
    m_timeline->setBookmarks(bookmarks);
    m_bookmark->setChecked(bookmarks.contains(moves));
}

void Transport::setPlaying(bool playing)
{
    if (playing == isPlaying())
        return;
    m_play->setIconAndLabel(playing ? Icon::Pause : Icon::Play, playing ? tr("Pause") : tr("Play"));
    if (playing) {
        m_playback.start();
        emit seekRequested(m_timeline->value() == m_timeline->maximum() ? 0 : position() + 1);
    } else {
        m_playback.stop();
        emit paused();
    }
}

void Transport::stepByHand(bool forward)
{
    setPlaying(false);
    emit seekRequested(forward ? position() + 1 : std::max<std::size_t>(position(), 1) - 1);
    emit steppedByHand();
}

bool Transport::takeKey(int key)
{
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        stepByHand(key == Qt::Key_Right);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        emit seekRequested(key == Qt::Key_Home ? 0 : static_cast<std::size_t>(m_timeline->maximum()));
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        m_timeline->triggerAction(key == Qt::Key_PageUp ? QSlider::SliderPageStepSub : QSlider::SliderPageStepAdd);
    else if (key == Qt::Key_Space)
        setPlaying(!isPlaying());
    else if (key == Qt::Key_M)
        emit bookmarkToggled();
    else
        return false;
    return true;
}

} // namespace twenty48::ui
