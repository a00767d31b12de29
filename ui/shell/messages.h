#pragma once

#include "engine/game.h"
#include "ui/shell/message_bar.h"
#include "ui/shell/navigator.h"

#include <QTimer>

namespace twenty48::ui {

/// Names one showing of a message.
enum class MessageId : std::uint32_t { None };

/// What the window tells the player: one message, in room that the page has for it or else above the page; and one
/// warning above that.
class Messages : public QObject {
public:
    Messages(QWidget& window, const Navigator& pages, Announcer& announcer);

    /// For the window to put above its pages.
    QWidget* warningBar() const { return m_warning; }

    /// Lasts until the page changes or another message comes. With no close button it leaves by itself.
    MessageId show(const Message& message);
    void showError(const QString& text) { show({.text = text, .closable = true}); }
    bool isShowing() const { return !m_floating->isHidden(); }
    void hide();
    /// Hides that message, but none that has taken its place.
    void withdraw(MessageId id);
    /// Cuts short a message that would leave by itself.
    void hideWithin(Duration time);
    /// As its close button does.
    void dismiss() { m_floating->dismiss(); }

    /// Stays until it is closed or hidden.
    void showWarning(const Message& message);
    void hideWarning() { m_warning->hide(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget& m_window;
    const Navigator& m_pages;
    Announcer& m_announcer;
    MessageBar* m_warning;
    MessageBar* m_floating;
    std::uint32_t m_shownSoFar = 0;
    QTimer m_life;
};

} // namespace twenty48::ui
