#include "ui/shell/titled_page.h"

#include "ui/style/paint.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"

#include <QKeyEvent>

namespace twenty48::ui {

TitledPage::TitledPage(const QString& title) : m_heading(new Heading(0.5, this))
{
    setAccessibleName(title);
    m_heading->setTexts(title, {});
    m_heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* back = new Button(Icon::Left, tr("Back"), this);
    connect(back, &Button::clicked, this, &Page::backRequested);
    m_headerRow = makeRow({back, m_heading}, 12);
}

QHBoxLayout* TitledPage::inset(QLayout* row)
{
    auto* wrapper = new QHBoxLayout;
    wrapper->setContentsMargins(margin, 0, margin, 0);
    wrapper->addLayout(row);
    return wrapper;
}

QVBoxLayout* TitledPage::makeColumn()
{
    m_column = new QVBoxLayout(this);
    m_column->setSpacing(8);
    m_column->addLayout(inset(m_headerRow));
    return m_column;
}

void TitledPage::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel) || event->matches(QKeySequence::Back))
        emit backRequested();
    else
        Page::keyPressEvent(event);
}

void TitledPage::resizeEvent(QResizeEvent* /*event*/)
{
    if (!m_column)
        return;
    // In a wide window a column that kept growing would be hard to read.
    const int spare = std::max(0, width() - em(this) * 56) / 2;
    const int extra = width() > 420 ? 8 : 0;
    m_column->setContentsMargins(spare + extra, 8 + extra, spare + extra, 12 + extra);
}

} // namespace twenty48::ui
