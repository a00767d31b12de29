#include "ui/shell/sheet_page.h"

#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace twenty48::ui {

SheetPage::SheetPage(const QString& title)
    : Page(title), m_outer(makeColumn()), m_sheet(new QWidget), m_rows(new QVBoxLayout(m_sheet))
{
    m_rows->setContentsMargins(margin, 4, margin, 4);
    m_rows->setSpacing(8);
    m_rows->addStretch(1);

    QScrollArea* scroller = makeScroller(m_sheet, this);
    scroller->setAccessibleName(title);
    m_outer->addWidget(scroller, 1);
}

void SheetPage::addRow(QLayout* row)
{
    m_rows->insertLayout(m_rows->count() - 1, row);
}

void SheetPage::add(QWidget* widget)
{
    addRow(makeRow({widget}));
}

void SheetPage::addHeading(const QString& text)
{
    QLabel* heading = makeLabel(text, m_sheet);
    heading->setFont(sized(font(), em(this) * 1.1, QFont::Bold));
    heading->setContentsMargins(0, 12, 0, 0);
    add(heading);
}

void SheetPage::addNote(const QString& text)
{
    QLabel* note = makeLabel(text, m_sheet, QPalette::PlaceholderText);
    note->setFont(sized(font(), em(this) * 0.9));
    add(note);
}

void SheetPage::addParagraph(const QString& text)
{
    add(makeLabel(text, m_sheet));
}

void SheetPage::addField(const QString& label, QWidget* control)
{
    QLabel* name = makeLabel(label, m_sheet);
    name->setBuddy(control);
    QHBoxLayout* row = makeRow({name, control});
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    addRow(row);
}

void SheetPage::setFooter(QLayout* row)
{
    m_outer->addLayout(inset(row));
}

void SheetPage::showEvent(QShowEvent* /*event*/)
{
    auto* scroller = findChild<QScrollArea*>();
    const QList<QWidget*> children = m_sheet->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    const auto control =
        std::ranges::find_if(children, [](const QWidget* child) { return child->focusPolicy() & Qt::TabFocus; });
    if (control != children.end()) {
        setFirstFocus(*control);
        return;
    }
    // A page of text alone: the scroller takes the keys, and gives a screen reader all of it.
    QStringList texts;
    for (const QLabel* label : m_sheet->findChildren<QLabel*>())
        texts << label->text() + label->accessibleName();
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setAccessibleDescription(texts.join('\n'));
    setFirstFocus(scroller);
}

} // namespace twenty48::ui
