#pragma once

#include <QAccessible>
#include <QGuiApplication>
#include <QWidget>

namespace twenty48::ui {

/// Makes a screen reader speak, by the event that this Qt and this system deliver. It is one pixel in size.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent, const QString& platform = QGuiApplication::platformName());

    /// Lets callers skip composing what nobody will hear.
    static bool isHeard();
    /// Texts from one turn of the event loop are said together, so none cuts another short.
    void say(const QString& text);
    std::unique_ptr<QAccessibleEvent> eventToSay(const QString& text);

private:
    void speak();

    bool m_isOnWindows;
    QStringList m_waiting;
};

} // namespace twenty48::ui
