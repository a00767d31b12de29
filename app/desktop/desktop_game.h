#pragma once

#include "app/desktop/game_window.h"
#include "app/desktop/launch.h"
#include "app/desktop/layout_follower.h"
#include "app/desktop/translations.h"
#include "app/platform/desktop_watcher.h"

namespace twenty48::app {

/// The running program: the player's data, the game in play, and the window on them.
class DesktopGame : public QObject {
public:
    /// Without a cache folder the coach does not solve 3x3. `fromPalette` hold where the desktop tells of no others.
    DesktopGame(const QString& dataFolder, const std::filesystem::path& weightsFolder,
                const std::optional<std::filesystem::path>& cacheFolder = {},
                const ui::DesktopPreferences& fromPalette = {});
    ~DesktopGame() override;

    /// Opens the file or starts the game that a command line names, and shows the window.
    void launch(const Launch& launch);
    /// Ends it all. False if moves are lost, because nothing could be written anywhere.
    bool close();

    ui::MainWindow& window() { return m_window->main; }
    ui::PlayPage& playPage() { return m_window->playPage; }
    GameWindow& controllers() { return *m_window; }
    Session& session() { return m_session; }
    Library& library() { return m_library; }
    ui::Settings& settings() { return m_settings; }

private:
    void buildWindow();
    void takeStoredPreferences();
    void onSettingsChanged();
    void followLanguage(bool wasChosen);
    void followDesktop(const ui::DesktopPreferences& withoutPortal);
    void applyTheme();
    void saveGeometry();

    QString m_dataFolder;
    Library m_library;
    Session m_session;
    coach::Coach m_coach;
    Advisor m_advisor;
    ui::Settings m_settings;
    SettingValues m_preferencesShown;
    platform::DesktopWatcher m_desktop;
    LayoutFollower m_layout{m_settings};
    std::optional<QPalette> m_palette;
    std::optional<Translations> m_translations;
    /// Of the window's own texts, which lags behind while pages are open.
    QString m_windowLanguage;
    std::unique_ptr<GameWindow> m_window;
};

/// Sets the names, style, font and icon of the application. Call it once, before any window. Returns what the
/// system's palette, which it replaces, said of the desktop's wishes.
ui::DesktopPreferences prepareApplication();

} // namespace twenty48::app
