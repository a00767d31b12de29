#include "ui/shell/navigator.h"

namespace twenty48::ui {

Navigator::~Navigator()
{
    m_window.setFocus();
    qDeleteAll(m_pages); // They use parts of the window that go before its children do.
}

void Navigator::open(Page* page)
{
    const auto twin = std::ranges::find(m_pages, page->metaObject(), &Page::metaObject);
    closeAllBut(twin - m_pages.begin());
    m_pages.push_back(page);
    m_layout->addWidget(page);
    connect(page, &Page::spoke, &m_announcer, &Announcer::say);
    connect(page, &Page::backRequested, this, [this] { backTo(m_pages.size() - 1); });
    if (!page->accessibleName().isEmpty())
        m_announcer.say(page->accessibleName() + '.');
    showTopPage();
}

void Navigator::openOverCurrent(Page* page)
{
    if (const auto twin = std::ranges::find(m_pages, page->metaObject(), &Page::metaObject); twin != m_pages.end())
        std::rotate(twin, twin + 1, m_pages.end());
    open(page);
}

void Navigator::backTo(std::size_t depth)
{
    if (depth < 1 || depth >= m_pages.size())
        return;
    closeAllBut(depth);
    showTopPage();
}

void Navigator::closeAllBut(std::size_t depth)
{
    // From a page that hides, Qt would pass the focus on as if by Tab, and so light up focus rings.
    m_window.setFocus();
    for (; m_pages.size() > depth; m_pages.pop_back()) {
        m_layout->removeWidget(m_pages.back());
        m_pages.back()->hide();
        m_pages.back()->deleteLater(); // One of its own signals may have led here.
    }
}

void Navigator::showTopPage()
{
    m_layout->setCurrentWidget(&current());
    emit pageChanged();
    emit current().entered();
    current().takeFocus();
}

} // namespace twenty48::ui
