#pragma once

#include "engine/game.h"
#include "ui/shell/navigator.h"
#include "ui/style/style.h"
#include "ui/widgets/button.h"
#include "ui/widgets/one_shot.h"

#include <QLabel>
#include <QPointer>

#include <functional>

namespace twenty48::ui {

/// A few words, and what the player can do about them.
struct Message {
    struct Choice {
        QString label;
        std::function<void()> act;
    };

    QString text;
    std::vector<Choice> choices = {};
    /// Gives the bar a close button.
    bool closable = false;
    std::function<void()> onClose = {};
};

/// Shows a message in the window, where other programs would open a modal box. Choosing hides it.
class MessageBar : public QFrame {
public:
    explicit MessageBar(QWidget* parent, Shape shape = Style::floatingFrame);

    void showMessage(const Message& message);
    QString text() const { return m_label->text(); }
    /// As the close button does.
    void dismiss();
    /// Of a bar that wide.
    int heightWithin(int width) const { return hasHeightForWidth() ? heightForWidth(width) : sizeHint().height(); }

private:
    void addButton(Button* button, const std::function<void()>& act);

    QLabel* m_label;
    QList<Button*> m_buttons;
    std::function<void()> m_onClose;
};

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
    void cover(const QRect& part);

    QWidget& m_window;
    const Navigator& m_pages;
    Announcer& m_announcer;
    MessageBar* m_warning;
    MessageBar* m_floating;
    QPointer<Page> m_coveredPage;
    std::uint32_t m_shownSoFar = 0;
    OneShot m_life;
};

} // namespace twenty48::ui
