#pragma once

#include "ui/shell/actions.h"
#include "ui/shell/messages.h"
#include "ui/widgets/one_shot.h"

#include <QMimeData>
#include <QWidget>

namespace twenty48::ui {

/// An empty window made of the shell's parts, each of which can be handed out alone. Open a page before showing it.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(const Settings& settings);

    const Actions& commands() const { return m_actions; }
    Announcer& announcer() { return m_announcer; }
    Navigator& pages() { return m_pages; }
    Messages& messages() { return m_messages; }

    /// As `restoreGeometry`, but never larger than the screen. Only the player changes the size and place after that.
    void restorePlace(const QByteArray& kept);
    /// Shows the window, over the others.
    void bringForward();

signals:
    void deactivated();
    /// A move or a resize has come to rest.
    void settled();
    /// Files or text.
    void dropped(const QMimeData& data);
    /// The window stays open if the event is ignored.
    void closing(QCloseEvent* event);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override { emit closing(event); }

private:
    OneShot m_rest{this, &MainWindow::settled, 300};
    Actions m_actions;
    KeyRouter m_keys;
    Announcer m_announcer{this};
    Navigator m_pages{*this, m_announcer};
    Messages m_messages{*this, m_pages, m_announcer};
};

} // namespace twenty48::ui
