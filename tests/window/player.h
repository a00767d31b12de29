#pragma once

#include "app/desktop/desktop_game.h"

#include <QTemporaryDir>

class QAbstractButton;

namespace twenty48::testing {

/// Only a hang takes this many milliseconds, even under a sanitizer.
inline constexpr int coachPatience = 240'000;

/// The whole program but `main`, on a scratch data folder, driven as a player would. Its coach has no cache folder, so
/// that no test waits for 3x3 to be solved.
class Player {
public:
    /// Only a newcomer is offered the lessons, a moment after launch.
    enum class Past : std::uint8_t { Regular, Newcomer };

    /// `arguments` are as on the command line.
    explicit Player(const QStringList& arguments = {"--seed", "1"}, Past past = Past::Regular);

    /// Closes the window if it is open, and starts again.
    void launch(const QStringList& arguments = {});
    /// The same, with a cache folder from now on.
    void launchWithCache();
    /// Opens a page, or does whatever else the command does.
    void give(ui::Command command);
    void press(const QKeySequence& keys);
    /// Presses the first arrow key that is not blocked, `moves` times or until the game is over.
    void play(int moves);
    /// In a game with no moves yet; the same seed gives the same game.
    void playToTheEndAtRandom();
    /// The visible button with this label, or null.
    QAbstractButton* button(const QString& label);
    void click(const QString& label);
    /// Types the path into the open file dialog, which asks nothing.
    void answerFileDialog(const QString& path);
    /// What the bar of this name says; nothing while it is hidden.
    QString says(const char* bar);
    /// The same for a widget that paints its texts, as a screen reader gets them.
    QString shows(const char* widget);
    /// The text of the label of this name on the page in view.
    QString reads(const char* label);
    /// Runs what is queued, deletions too.
    static void settle();

    app::DesktopGame& program() { return *m_program; }
    ui::MainWindow& window() { return m_program->window(); }
    ui::PlayPage& playPage() { return m_program->playPage(); }
    const Game& game() { return m_program->session().game(); }
    const QTemporaryDir& folder() const { return m_folder; }

    template <typename Kind>
    Kind* page()
    {
        return qobject_cast<Kind*>(&window().pages().current());
    }

private:
    bool m_skipsOffer;
    QTemporaryDir m_folder;
    std::optional<std::filesystem::path> m_cache;
    std::optional<app::DesktopGame> m_program;
};

} // namespace twenty48::testing
