#include "ui/learn/learn_page.h"

#include "ui/board/tile_art.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QTimer>

#include <algorithm>

namespace twenty48::ui {

/// A lesson in the list: a tile for its place, its title and advice, and how far the player is.
class LessonRow : public Button {
    Q_DECLARE_TR_FUNCTIONS(LessonRow)

public:
    LessonRow(const Lesson& lesson, Tile badge, const Settings& settings, QWidget* parent);

    void showProgress(const LessonProgress& progress, bool isNext);

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void initStyleOption(QStyleOptionButton* option) const override;

private:
    static constexpr int padding = 10;

    int badgeSide() const { return em(this) * 11 / 4; }

    const Settings& m_settings;
    Tile m_badge;
    std::size_t m_stepCount;
    bool m_isDone = false;
    bool m_isNext = false;
    QLabel* m_summary;
    QLabel* m_state;
};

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
    grid->setContentsMargins(badgeSide() + 2 * padding + 2, padding, padding + 2, padding);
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
    const int side = badgeSide();
    const QRect badge(padding, (height() - side) / 2, side, side);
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

LearnPage::LearnPage(const std::vector<Lesson>& lessons, QAction* puzzles, QAction* endgames, const Settings& settings)
    : SheetPage(tr("Learn")),
      m_puzzles(new Button(tr("Puzzles"), this)),
      m_continue(new Button({}, this, Button::Look::Primary))
{
    for (std::size_t index = 0; index < lessons.size(); ++index) {
        auto* row = new LessonRow(lessons[index], Tile::fromRank(static_cast<int>(index) + 1), settings, this);
        connect(row, &Button::clicked, this, [this, index] { emit lessonChosen(index); });
        addControl(row);
        m_rows.push_back(row);
    }
    auto* toEndgames = new Button(endgames->text(), this);
    toEndgames->follow(endgames);
    addHeading(tr("For experts"));
    addControl(toEndgames);
    setFooter(makeRow({m_puzzles, nullptr, m_continue}));
    setTabOrder(toEndgames, m_puzzles);
    setTabOrder(m_puzzles, m_continue);
    m_puzzles->follow(puzzles);
    connect(m_continue, &Button::clicked, this, [this] { emit lessonChosen(m_next); });
}

void LearnPage::showProgress(const std::vector<LessonProgress>& progress)
{
    m_next = static_cast<std::size_t>(std::ranges::find(progress, false, &LessonProgress::finished) - progress.begin());
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rows[index]->showProgress(progress[index], index == m_next);
    const auto finished = std::ranges::count(progress, true, &LessonProgress::finished);
    setSubtitle(finished == 0 ? tr("Short lessons, from the first merge to 2048")
                              : tr("Lessons finished: %1 of %2").arg(finished).arg(m_rows.size()));

    const bool hasNext = m_next < m_rows.size();
    m_continue->setVisible(hasNext);
    setLook(*m_puzzles, hasNext ? Button::Look::Plain : Button::Look::Primary);
    if (!hasNext) {
        setFirstFocus(m_puzzles);
        return;
    }
    m_continue->setText(
        (progress[m_next].solved.empty() ? tr("Start lesson %1") : tr("Continue lesson %1")).arg(m_next + 1));
    setFirstFocus(m_rows[m_next]);
    // Once the rows have been laid out.
    QTimer::singleShot(0, this, [this, row = m_rows[m_next]] { findChild<QScrollArea*>()->ensureWidgetVisible(row); });
}

} // namespace twenty48::ui
