#include "app/desktop/health_presenter.h"

#include <QFileInfo>

namespace twenty48::app {

HealthPresenter::HealthPresenter(Library& library, const ui::Actions& actions, ui::Messages& messages)
    : m_library(library), m_actions(actions), m_messages(messages)
{
    connect(&library, &Library::healthChanged, this, &HealthPresenter::showHealth);
    showHealth();
}

void HealthPresenter::showHealth()
{
    const Library::Health& health = m_library.health();
    if (health.writeError) {
        const bool full = health.writeError->kind() == StorageError::Kind::DiskFull;
        m_messages.showWarning(
            {full ? tr("The disk is full. Play on: everything is saved once there is room.")
                  : tr("The data folder cannot be written. Play on: everything is saved once it can.")});
        return;
    }

    m_messages.withdraw(m_quitQuestion);

    QString news;
    const int rescued = static_cast<int>(health.rescuedGames.value_or(0));
    if (health.rescuedGames && health.damagedFile.isEmpty()) {
        news = tr("Your data was missing. %Ln game(s) came back from the backup.", nullptr, rescued);
    } else if (health.rescuedGames) {
        news = tr("Your data was damaged, and was set aside as %1. %Ln game(s) came back.", nullptr, rescued)
                   .arg(QFileInfo(health.damagedFile).fileName());
    } else if (health.newerFound) {
        news =
            tr("Your games are from a newer Twenty48, so they are left untouched. What you play here is kept apart.");
    }
    if (news.isEmpty() || news == m_acknowledged)
        m_messages.hideWarning();
    else
        m_messages.showWarning({.text = news, .closable = true, .onClose = [this, news] { m_acknowledged = news; }});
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
