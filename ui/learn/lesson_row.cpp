#include "ui/learn/lesson_row.h"

#include "ui/board/tile_art.h"
#include "ui/style/paint.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace twenty48::ui {
namespace {

constexpr int rowPadding = 10;

int badgeSideIn(const QWidget* row)
{
    return em(row) * 11 / 4;
}

} // namespace

LessonRow::LessonRow(const Lesson& lesson, Tile badge, const Settings& settings, QWidget* parent)
    : Button(lesson.title, parent, Look::Choice),
      m_settings(settings),
      m_badge(badge),
      m_stepCount(lesson.exercises.size()),
      m_summary(makeLabel(lesson.summary, this, QPalette::PlaceholderText)),
      m_state(new QLabel(this))
{
    setShowsLabel(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QLabel* title = makeLabel(lesson.title, this);
    title->setFont(sized(font(), em(this), QFont::DemiBold));
    m_summary->setFont(sized(font(), em(this) * 0.9));
    m_state->setFont(sized(font(), em(this) * 0.9, QFont::DemiBold));
    m_state->setMinimumWidth(em(this) * 3 / 2);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(badgeSideIn(this) + 2 * rowPadding + 2, rowPadding, rowPadding + 2, rowPadding);
    grid->setVerticalSpacing(2);
    grid->addWidget(title, 0, 0);
    grid->addWidget(m_state, 0, 1, Qt::AlignTop);
    grid->addWidget(m_summary, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
}

void LessonRow::showProgress(const LessonProgress& progress, bool isNext)
{
    m_isDone = progress.solved.size() == m_stepCount;
    const bool isBegun = !progress.solved.empty() || progress.finished;
    const QString steps = isBegun ? tr("%1 of %2").arg(progress.solved.size()).arg(m_stepCount) : QString();
    const QString next = isNext ? tr("Up next") : QString();
    m_state->setText(m_isDone ? QString() : isBegun ? steps : next);
    setAccessibleDescription(Words::joined({next, m_isDone ? tr("Done") : steps, m_summary->text()}));
    m_isNext = isNext;
    update();
}

QSize LessonRow::sizeHint() const
{
    return layout()->sizeHint();
}

QSize LessonRow::minimumSizeHint() const
{
    return layout()->minimumSize();
}

void LessonRow::initStyleOption(QStyleOptionButton* option) const
{
    Button::initStyleOption(option);
    option->state.setFlag(QStyle::State_On, m_isNext);
}

void LessonRow::paintEvent(QPaintEvent* event)
{
    Button::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int side = badgeSideIn(this);
    const QRect badge(rowPadding, (height() - side) / 2, side, side);
    // On a scrap of board, since the smallest tiles are as pale as the row.
    drawPanel(painter, badge, m_settings.theme().board, palette(), 6);
    drawTile(painter, m_badge, badge.adjusted(2, 2, -2, -2), m_settings.theme(), font());
    if (m_isDone)
        drawIcon(painter, Icon::Check, m_state->geometry().adjusted(-4, -4, 4, 4), m_settings.theme().good);
}

void LessonRow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        focusNextPrevChild(event->key() == Qt::Key_Down);
    } else {
        Button::keyPressEvent(event);
    }
}

} // namespace twenty48::ui
