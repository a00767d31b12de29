#pragma once

#include <QWidget>

namespace twenty48::ui {

/// Makes a screen reader speak. Orca ignores a changed name, but it reads a notification when one is shown, so
/// this is a notification one pixel in size.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent);

    /// Lets callers skip composing what nobody will hear.
    static bool isHeard();
    /// Texts from one turn of the event loop are said together, so none cuts another short.
    void say(const QString& text);

private:
    void speak();

    QStringList m_waiting;
};

} // namespace twenty48::ui
