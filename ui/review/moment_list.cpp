#include "ui/review/moment_list.h"

#include "ui/style/paint.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

class MomentRow : public Button {
public:
    MomentRow(const QString& label, MomentList::Moment moment, QWidget* parent)
        : Button(label, parent), m_moment(std::move(moment))
    {
        setCheckable(true);
        setAccessibleDescription(m_moment.note);
    }

protected:
    void nextCheckState() override {} // The timeline decides which row is the current one.

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QColor ink = palette().text().color();
        drawPanel(painter, rect(),
                  emphasised(palette().button().color(), m_moment.noteColour, underMouse() ? 0.06F : 0), palette());
        if (isChecked() || showsFocus(this))
            drawFocusRing(painter, rect(), showsFocus(this) ? ink : palette().highlight().color());
        const QRect textRect = rect().adjusted(14, 0, -14, 0);
        painter.setPen(ink);
        painter.drawText(textRect, Qt::AlignVCenter, text());
        painter.setPen(m_moment.noteColour);
        painter.drawText(textRect, Qt::AlignVCenter | Qt::AlignRight, m_moment.note);
    }

private:
    MomentList::Moment m_moment;
};

} // namespace

MomentList::MomentList(const QString& title, QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(makeCaption(title, this));
    hide();
}

void MomentList::setMoments(const std::vector<Moment>& moments)
{
    if (std::exchange(m_moments, moments) == moments)
        return;
    qDeleteAll(std::exchange(m_rows, {}));
    for (const Moment& moment : moments) {
        auto* row = new MomentRow(tr("Move %1").arg(Words::number(moment.move + 1)), moment, this);
        connect(row, &Button::clicked, this, [this, move = moment.move] { emit picked(move); });
        layout()->addWidget(row);
        m_rows << row;
    }
    setVisible(!moments.empty());
}

void MomentList::setCurrentMove(std::size_t move)
{
    for (qsizetype index = 0; index < m_rows.size(); ++index)
        m_rows[index]->setChecked(m_moments[index].move == move);
}

} // namespace twenty48::ui
