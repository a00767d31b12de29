#include "app/desktop/health_presenter.h"

#include <QFileInfo>

namespace twenty48::app {
namespace {

constexpr QLatin1String slownessKnownName("slow-folder-known");

} // namespace

HealthPresenter::HealthPresenter(Library& library, const ui::Actions& actions, ui::Messages& messages)
    : m_library(library), m_actions(actions), m_messages(messages)
{
    connect(&library, &Library::healthChanged, this, &HealthPresenter::showHealth);
    showHealth();
}

QString HealthPresenter::troubleIn(const Health& health)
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

QString HealthPresenter::newsOf(const Recovery& recovery)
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

void HealthPresenter::showHealth()
{
    const Health& health = m_library.health();
    if (health.writeError)
        return m_messages.showWarning({troubleIn(health)});

    m_messages.withdraw(m_quitQuestion);

    QString news;
    if (health.recovery) {
        news = newsOf(*health.recovery);
    } else if (health.newerFound) {
        news =
            tr("Your games are from a newer Twenty48, so they are left untouched. What you play here is kept apart.");
    }
    if (!news.isEmpty() && !health.newsRead) {
        m_messages.showWarning({.text = news, .closable = true, .onClose = [this] { m_library.noteNewsRead(); }});
    } else if (health.slow && !m_library.settings.values().contains(slownessKnownName)) {
        m_messages.showWarning({.text = tr("In this data folder each move has to wait for the disk. Nothing is lost."),
                                .closable = true,
                                .onClose = [this] { m_library.settings.set({{slownessKnownName, "yes"}}); }});
    } else {
        m_messages.hideWarning();
    }
}

bool HealthPresenter::mayClose()
{
    if (m_quitsAnyway || m_library.flush() || !m_library.holdsPlayedGames())
        return true;
    const auto quit = [this] {
        m_quitsAnyway = true;
        m_actions[ui::Command::Quit]->trigger();
    };
    m_quitQuestion = m_messages.show(
        {.text = tr("Your latest moves are not saved."),
         .choices = {{tr("Save…"), [this] { m_actions[ui::Command::Save]->trigger(); }}, {tr("Quit anyway"), quit}},
         .closable = true});
    return false;
}

} // namespace twenty48::app
