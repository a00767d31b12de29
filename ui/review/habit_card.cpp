#include "ui/review/habit_card.h"

#include "ui/review/flaw_words.h"
#include "ui/style/paint.h"
#include "ui/style/theme.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"

namespace twenty48::ui {
namespace {

constexpr int habitPadding = 12;
constexpr int costBarHeight = 5;

} // namespace

HabitCard::HabitCard(coach::Habit habit, QWidget* parent)
    : QWidget(parent),
      m_habit(habit),
      m_detail(makeLabel({}, this, QPalette::PlaceholderText)),
      m_examples(new Button(Icon::Eye, tr("Show an example"), this)),
      m_practise(new Button(tr("Practise"), this))
{
    QLabel* title = makeLabel(FlawWords::habit(habit), this);
    title->setFont(sized(font(), em(this), QFont::DemiBold));
    m_detail->setFont(sized(font(), em(this) * 0.87));
    setToolTip(FlawWords::advice(habit));
    for (Button* button : {m_examples, m_practise}) {
        button->setFont(sized(font(), em(this) * 0.9));
        setOnPanel(*button);
    }
    m_examples->hide();

    QHBoxLayout* row = makeRow({m_examples, m_practise}, 5);
    row->insertLayout(0, makeStack({title, m_detail}, 1), 1);
    row->setContentsMargins(habitPadding, 8, habitPadding, 13 + costBarHeight);
    setLayout(row);

    connect(m_examples, &Button::clicked, this, [this] { emit examplesRequested(m_habit); });
    connect(m_practise, &Button::clicked, this, [this] { emit practiceRequested(m_habit); });
}

void HabitCard::showCost(const QString& detail, double length, const QColor& colour, bool leads)
{
    m_detail->setText(detail);
    m_length = length;
    m_colour = colour;
    setLook(*m_practise, leads ? Button::Look::Primary : Button::Look::Plain);
    // The labels take no focus, so a screen reader meets the habit through its buttons.
    for (Button* button : {m_examples, m_practise})
        button->setAccessibleDescription(FlawWords::habit(m_habit) + ". " + detail + ". " + FlawWords::advice(m_habit));
    update();
}

void HabitCard::offerExamples()
{
    m_examples->show();
}

void HabitCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor surface = palette().button().color();
    drawPanel(painter, rect(), surface, palette());
    QRectF bar(habitPadding, height() - 9 - costBarHeight, width() - 2 * habitPadding, costBarHeight);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const auto& [length, colour] :
         {std::pair(1.0, blend(surface, palette().text().color(), 0.14F)), {m_length, m_colour}}) {
        bar.setWidth(bar.width() * length);
        painter.setBrush(colour);
        painter.drawRoundedRect(bar, costBarHeight / 2.0, costBarHeight / 2.0);
    }
}

} // namespace twenty48::ui
