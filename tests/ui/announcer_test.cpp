#include "tests/support/suite.h"
#include "ui/shell/announcer.h"

#include <QAccessible>
#include <QTest>

using namespace twenty48::ui;

class AnnouncerTest : public QObject {
    Q_OBJECT

    static QString eventOn(const QString& platform)
    {
        Announcer announcer(nullptr, platform);
        const std::unique_ptr<QAccessibleEvent> event = announcer.eventToSay("Left.");
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            return "announcement: " + static_cast<QAccessibleAnnouncementEvent&>(*event).message();
#endif
        if (event->type() == QAccessible::ValueChanged)
            return "value: " + static_cast<QAccessibleValueChangeEvent&>(*event).value().toString();
        const QAccessibleInterface* source = event->accessibleInterface();
        const bool isNotification =
            event->type() == QAccessible::ObjectShow && source->role() == QAccessible::Notification;
        return isNotification ? "notification: " + source->text(QAccessible::Name) : QString();
    }

private slots:
    void eachSystemGetsTheEventThatItDelivers()
    {
        constexpr bool announces = QT_VERSION >= QT_VERSION_CHECK(6, 8, 0);
        QCOMPARE(eventOn("windows"), announces ? "announcement: Left." : "value: Left.");
        QCOMPARE(eventOn("xcb"), announces ? "announcement: Left." : "notification: Left.");
    }
};

TWENTY48_TEST(AnnouncerTest)
#include "announcer_test.moc"
