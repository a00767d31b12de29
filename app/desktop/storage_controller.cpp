#include "app/desktop/storage_controller.h"

#include <QFileInfo>

namespace twenty48::app {
namespace {

constexpr QLatin1String slownessKnownName("slow-folder-known");

} // namespace

StorageController::StorageController(const Services& app) : m_app(app)
{
    connect(&app.library, &Library::healthChanged, this, &StorageController::showHealth);
    showHealth();
}

QString StorageController::troubleIn(const Health& health)
{
    const StorageError::Kind fault = health.writeError->kind();
    if (fault == StorageError::Kind::DiskFull)
        return tr("The disk is full. Play on: everything is saved once there is room.");
    if (fault == StorageError::Kind::Locked)
        return tr("Another program has locked your games. Play on: everything is saved once it lets go.");
    return health.unreadable ? tr("The data folder cannot be read, so your games and your best may not show. Play on: "
                                  "nothing is lost.")
                             : tr("The data folder cannot be written. Play on: everything is saved once it can.");
}

QString StorageController::newsOf(const Recovery& recovery)
{
    const int games = static_cast<int>(recovery.games);
    const QString aside = QFileInfo(recovery.setAside).fileName();
    switch (recovery.cause) {
    case Recovery::Cause::Damaged:
        return tr("Your data was damaged, and was set aside as %1. %Ln game(s) came back.", nullptr, games).arg(aside);
    case Recovery::Cause::Missing:
        return tr("Your data was missing. %Ln game(s) came back.", nullptr, games);
    case Recovery::Cause::Replaced:
        return tr("Your data was replaced by another copy. The two are now joined, with %Ln game(s).", nullptr, games);
    case Recovery::Cause::KeptElsewhere:
        break;
    }
    return tr("%Ln game(s) had been kept in another file, and came back.", nullptr, games);
}

void StorageController::showHealth()
{
    const Health& health = m_app.library.health();
    if (health.writeError)
        return m_app.messages.showWarning({troubleIn(health)});

    m_app.messages.withdraw(m_quitQuestion);

    QString news;
    if (health.recovery) {
        news = newsOf(*health.recovery);
    } else if (health.newerFound) {
        news =
            tr("Your games are from a newer Twenty48, so they are left untouched. What you play here is kept apart.");
    }
    if (!news.isEmpty() && !health.newsRead) {
        m_app.messages.showWarning(
            {.text = news, .closable = true, .onClose = [this] { m_app.library.noteNewsRead(); }});
    } else if (health.slow && !m_app.library.settings.values().contains(slownessKnownName)) {
        m_app.messages.showWarning(
            {.text = tr("In this data folder each move has to wait for the disk. Nothing is lost."),
             .closable = true,
             .onClose = [this] { m_app.library.settings.set({{slownessKnownName, "yes"}}); }});
    } else {
        m_app.messages.hideWarning();
    }
}

bool StorageController::mayClose()
{
    if (m_quitsAnyway || m_app.library.flush() || !m_app.library.holdsPlayedGames())
        return true;
    const auto quit = [this] {
        m_quitsAnyway = true;
        m_app.actions[ui::Command::Quit]->trigger();
    };
    m_quitQuestion = m_app.messages.show(
        {.text = tr("Your latest moves are not saved."),
         .choices = {{tr("Save…"), [this] { m_app.actions[ui::Command::Save]->trigger(); }}, {tr("Quit anyway"), quit}},
         .closable = true});
    return false;
}

} // namespace twenty48::app
