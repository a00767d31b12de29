#include "ui/shell/sheet_page.h"

#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace twenty48::ui {

SheetPage::SheetPage(const QString& title)
    : TitledPage(title),
      m_outer(makeColumn()),
      m_sheet(new QWidget),
      m_rows(new QVBoxLayout(m_sheet)),
      m_scroller(makeScroller(m_sheet, this))
{
    m_rows->setContentsMargins(margin, 4, margin, 4);
    m_rows->setSpacing(8);
    m_rows->addStretch(1);

    m_outer->addWidget(m_scroller, 1);
    // While the page is text alone, the scroller takes the keys, and gives a screen reader all of it.
    m_scroller->setAccessibleName(title);
    m_scroller->setFocusPolicy(Qt::TabFocus);
    setFirstFocus(m_scroller);
}

void SheetPage::addRow(QLayout* row)
{
    m_rows->insertLayout(m_rows->count() - 1, row);
}

void SheetPage::addControl(QWidget* control)
{
    addRow(makeRow({control}));
    noteControl(control);
}

void SheetPage::addLabel(QLabel* label)
{
    addRow(makeRow({label}));
    if (!m_hasControl) {
        const QString text = label->text() + label->accessibleName();
        m_scroller->setAccessibleDescription((m_scroller->accessibleDescription() + '\n' + text).trimmed());
    }
}

void SheetPage::addHeading(const QString& text)
{
    QLabel* heading = makeLabel(text, m_sheet);
    heading->setFont(sized(font(), em(this) * 1.1, QFont::Bold));
    heading->setContentsMargins(0, 12, 0, 0);
    addLabel(heading);
}

void SheetPage::addNote(const QString& text)
{
    QLabel* note = makeLabel(text, m_sheet, QPalette::PlaceholderText);
    note->setFont(sized(font(), em(this) * 0.9));
    addLabel(note);
}

void SheetPage::addParagraph(const QString& text)
{
    addLabel(makeLabel(text, m_sheet));
}

void SheetPage::addField(const QString& label, QWidget* control)
{
    QLabel* name = makeLabel(label, m_sheet);
    name->setBuddy(control);
    QHBoxLayout* row = makeRow({name, control});
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    addRow(row);
    noteControl(control);
}

void SheetPage::setFooter(QLayout* row)
{
    m_outer->addLayout(inset(row));
}

void SheetPage::noteControl(QWidget* control)
{
    if (std::exchange(m_hasControl, true))
        return;
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setAccessibleDescription({});
    setFirstFocus(control);
}

} // namespace twenty48::ui
