#pragma once

#include "ui/shell/actions.h"
#include "ui/shell/messages.h"
#include "ui/shell/placement.h"

#include <QMimeData>
#include <QWidget>

namespace twenty48::ui {

/// Lets files and text be dropped on a widget.
class DropTarget : public QObject {
    Q_OBJECT

public:
    explicit DropTarget(QWidget& widget);

signals:
    void dropped(const QMimeData& data);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// An empty window made of the shell's parts, each of which can be handed out alone. Open a page before showing it.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(const Settings& settings);

    const Actions& commands() const { return m_actions; }
    Announcer& announcer() { return m_announcer; }
    Navigator& pages() { return m_pages; }
    Messages& messages() { return m_messages; }
    Placement& placement() { return m_placement; }
    const DropTarget& drops() const { return m_drops; }

signals:
    void deactivated();
    /// The window stays open if the event is ignored.
    void closing(QCloseEvent* event);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override { emit closing(event); }

private:
    Actions m_actions;
    KeyRouter m_keys;
    Announcer m_announcer{this};
    Navigator m_pages{*this, m_announcer};
    Placement m_placement{*this};
    Messages m_messages{*this, m_pages, m_announcer};
    DropTarget m_drops{*this};
};

} // namespace twenty48::ui
