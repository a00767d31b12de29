#pragma once

#include "ui/shell/announcer.h"
#include "ui/shell/page.h"

#include <QStackedLayout>

#include <vector>

namespace twenty48::ui {

/// The stack of open pages. The first one opened is the home page, which is never closed.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(QWidget& window, Announcer& announcer) : m_window(window), m_announcer(announcer) {}
    ~Navigator() override;

    /// For the window to adopt.
    QStackedLayout* layout() const { return m_layout; }
    Page& current() const { return *m_pages.back(); }

    /// Takes over a new page and shows it, until the player leaves it. It replaces any open page of its kind.
    void open(Page* page);
    /// The same, but the pages over the one that it replaces stay open, so that Back leads to the current one.
    void openOverCurrent(Page* page);
    std::size_t depth() const { return m_pages.size(); }
    void goHome() { backTo(1); }

signals:
    void pageChanged();

private:
    void backTo(std::size_t depth);
    void closeAllBut(std::size_t depth);
    void showTopPage();

    QWidget& m_window;
    Announcer& m_announcer;
    QStackedLayout* m_layout = new QStackedLayout;
    std::vector<Page*> m_pages;
};

} // namespace twenty48::ui
