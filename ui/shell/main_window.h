#pragma once

#include "ui/play/play_page.h"
#include "ui/shell/actions.h"
#include "ui/shell/message_bar.h"
#include "ui/shell/page.h"

#include <QTimer>
#include <QWidget>

class QMimeData;
class QStackedLayout;

namespace twenty48::ui {

class Announcer;

/// The play page, a stack of other pages over it, and the places where messages show.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Settings& settings);
    ~MainWindow() override;

    QAction* action(Command command) const { return m_actions[command]; }
    const Actions& commands() const { return m_actions; }
    PlayPage& playPage() { return *m_playPage; }
    QWidget* currentPage() const;

    /// Shows a new page, which lasts until the player leaves it. It replaces any open page of its kind.
    template <typename Kind, typename... Arguments>
    Kind* openPage(Arguments&&... arguments)
    {
        auto* page = new Kind(std::forward<Arguments>(arguments)...);
        push(page);
        return page;
    }
    void showPlayPage() { closePagesFrom(1); }

    /// Floats over the page. A message with no close button leaves by itself.
    void showMessage(const Message& message);
    void showError(const QString& text) { showMessage({.text = text, .closable = true}); }
    void hideMessage();
    /// Cuts short a message that would leave by itself.
    void hideMessageWithin(Duration time);
    bool showsMessage() const { return !m_message->isHidden(); }
    /// Stays above the page until it is closed or hidden.
    void showWarning(const Message& message);
    void hideWarning() { m_warning->hide(); }
    /// To screen readers alone.
    void say(const QString& text);

    /// The window closes only if this returns true.
    void setCloseGuard(std::function<bool()> mayClose) { m_mayClose = std::move(mayClose); }
    void bringForward();
    /// As `restoreGeometry`, but never larger than the screen.
    void restoreKeptGeometry(const QByteArray& kept);
    /// As `saveGeometry`, but never a width that a page only borrowed.
    QByteArray geometryToKeep() const { return isWidened() ? m_widening->savedBefore : saveGeometry(); }

signals:
    void pageChanged();
    void dropped(const QMimeData& data);
    void deactivated();
    void geometryChanged();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Widening {
        QRect before;
        QByteArray savedBefore;
        QSize widened;
    };

    bool isWidened() const { return m_widening && m_widening->widened == size(); }
    void fitWidthToPage();
    void push(Page* page);
    void closePagesFrom(int index);
    /// From a page that hides, Qt would pass the focus on as if by Tab, and so light up focus rings.
    void parkFocus() { setFocus(); }
    void showTopPage();
    void focusPage();
    void placeMessage();
    /// One row, or with nothing the whole board.
    void readBoard(std::optional<int> row);

    Actions m_actions;
    MessageBar* m_warning;
    QStackedLayout* m_pages;
    PlayPage* m_playPage;
    MessageBar* m_message;
    Announcer* m_announcer;
    QTimer m_messageLife;
    std::optional<Widening> m_widening;
    std::function<bool()> m_mayClose;
};

} // namespace twenty48::ui
