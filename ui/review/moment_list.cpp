#include "ui/review/moment_list.h"

#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

Button* makeMomentRow(const QString& label, const MomentList::Moment& moment, QWidget* parent)
{
    auto* row = new Button(label, parent, Button::Look::Choice);
    row->setShowsLabel(false);
    row->setCheckable(true);
    row->setAccessibleDescription(moment.note);
    auto* note = new QLabel(moment.note, row);
    QPalette colours;
    colours.setColor(note->foregroundRole(), moment.noteColour);
    note->setPalette(colours);
    row->setLayout(makeRow({new QLabel(label, row), nullptr, note}));
    row->layout()->setContentsMargins(14, 0, 14, 0);
    return row;
}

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
        Button* row = makeMomentRow(tr("Move %1").arg(Words::number(moment.move + 1)), moment, this);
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
