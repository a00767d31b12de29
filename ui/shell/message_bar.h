#pragma once

#include "ui/style/style.h"
#include "ui/widgets/button.h"

#include <QLabel>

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

} // namespace twenty48::ui
