#include "app/desktop/desktop_game.h"

#include "ui/style/paint.h"
#include "ui/style/style.h"

#include <QApplication>
#include <QImageReader>
#include <QPixmapCache>
#include <QSemaphore>
#include <QThreadPool>
#include <QToolTip>

namespace twenty48::app {
namespace {

constexpr QLatin1String geometryName("window-geometry");
/// The desktop answers a moment after launch. Starting from its last answer avoids a flash of the wrong theme.
constexpr QLatin1String desktopWishesName("desktop-wishes");

ui::DesktopPreferences desktopPreferencesFrom(const QString& text)
{
    ui::DesktopPreferences wishes{text.contains("dark"), text.contains("contrast"), text.contains("still")};
    const auto colour = [&](int place) { return QColor('#' + text.section('#', place, place).trimmed()); };
    if (text.contains('#'))
        wishes.contrastColours = {colour(1), colour(2), colour(3)};
    return wishes;
}

QString toText(const ui::DesktopPreferences& wishes)
{
    QStringList words{wishes.dark ? "dark" : "light", wishes.highContrast ? "contrast" : "",
                      wishes.reducedMotion ? "still" : ""};
    if (const std::optional<ui::ContrastColours>& colours = wishes.contrastColours)
        words << colours->page.name() << colours->text.name() << colours->accent.name();
    return words.join(' ').simplified();
}

/// Qt paints large areas on its pool of threads, and waits for ever if one cannot start. So they are all started
/// while there is still memory for them, and kept.
void keepPaintingThreads()
{
    constexpr int mostThreads = 4;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setExpiryTimeout(-1);
    pool->setMaxThreadCount(std::min(pool->maxThreadCount(), mostThreads));
    const auto allStarted = std::make_shared<QSemaphore>();
    for (int thread = 0; thread < pool->maxThreadCount(); ++thread)
        pool->start([allStarted] { allStarted->acquire(); });
    allStarted->release(pool->maxThreadCount());
}

} // namespace

ui::DesktopPreferences prepareApplication()
{
    QApplication::setApplicationName("twenty48");
    QApplication::setApplicationDisplayName("Twenty48");
    QApplication::setApplicationVersion(TWENTY48_VERSION);
    QApplication::setDesktopFileName("org.twenty48.Twenty48");
    const QPalette system = QGuiApplication::palette();
    QApplication::setStyle(new ui::Style);
    QApplication::setFont(ui::interfaceFont(QApplication::font()));
    // Qt 6.4 keeps the name of every picture that it has ever cached, and each file dialog and table brings new names.
    QPixmapCache::setCacheLimit(0);

    QIcon icon;
    for (const int side : {48, 128}) {
        QImageReader reader(QStringLiteral(":/icons/twenty48-%1.png").arg(side), "png");
        reader.setAutoDetectImageFormat(false); // Or Qt loads the plugin of every other format.
        icon.addPixmap(QPixmap::fromImageReader(&reader));
    }
    QApplication::setWindowIcon(icon);
    return {.dark = system.window().color().lightness() < system.windowText().color().lightness()};
}

DesktopGame::DesktopGame(const QString& dataFolder, const std::filesystem::path& weightsFolder,
                         const std::optional<std::filesystem::path>& cacheFolder,
                         const ui::DesktopPreferences& fromPalette)
    : m_dataFolder(dataFolder),
      m_library(dataFolder),
      m_session(m_library.games),
      m_coach(weightsFolder, cacheFolder),
      m_advisor(m_session, m_coach)
{
    takeStoredPreferences();
    const QString lastWishes = m_library.settings.values().value(desktopWishesName);
    m_settings.setDesktopPreferences(lastWishes.isEmpty() ? fromPalette : desktopPreferencesFrom(lastWishes));
    applyTheme();
    connect(&m_settings, &ui::Settings::changed, this, &DesktopGame::onSettingsChanged);
    connect(&m_library.settings, &SettingsStore::reloaded, this, &DesktopGame::takeStoredPreferences);
    buildWindow();

    // None of this is needed for the first frame.
    QTimer::singleShot(100, this, [this, fromPalette] {
        followDesktop(fromPalette);
        m_layout.refresh();
        keepPaintingThreads();
        if (!window().messages().isShowing())
            m_window->files.offerOtherProgramsData();
        m_window->learn.offerLessons();
    });
}

DesktopGame::~DesktopGame()
{
    close();
}

bool DesktopGame::close()
{
    m_advisor.standDown();
    if (m_window) {
        saveGeometry();
        m_session.noteAway();
        m_window.reset(); // A review that is under way stores what it has.
    }
    return m_library.close();
}

void DesktopGame::launch(const Launch& launch)
{
    if (launch.setup)
        m_window->switcher.start(*launch.setup);
    m_window->files.tell(launch.notes);
    if (!launch.file.isEmpty())
        m_window->files.openFile(launch.file,
                                 launch.races ? FilesController::Racing::Asked : FilesController::Racing::Offered);
    window().bringForward();
}

void DesktopGame::buildWindow()
{
    m_window.reset();
    m_windowLanguage = m_translations.emplace(m_settings.preferences().language).language();
    m_window = std::make_unique<GameWindow>(m_library, m_advisor, m_session, m_coach, m_settings, m_dataFolder);
    window().restorePlace(QByteArray::fromBase64(m_library.settings.values().value(geometryName).toLatin1()));
    connect(&window(), &ui::MainWindow::settled, this, &DesktopGame::saveGeometry);
    connect(
        &window().pages(), &ui::Navigator::pageChanged, this, [this] { followLanguage(false); }, Qt::QueuedConnection);
}

void DesktopGame::takeStoredPreferences()
{
    const ui::Preferences stored = ui::Preferences::fromValues(m_library.settings.values());
    m_preferencesShown = stored.toValues();
    m_settings.setPreferences(stored);
}

void DesktopGame::onSettingsChanged()
{
    applyTheme();
    // Only what the player changed: the rest may be defaults that stand in for a database that cannot be read.
    SettingValues changes = m_settings.preferences().toValues();
    const SettingValues before = std::exchange(m_preferencesShown, changes);
    changes.removeIf([&](SettingValues::iterator setting) { return before.value(setting.key()) == *setting; });
    m_library.settings.set(changes);

    // Later, because the control that changed the language goes with the old window.
    QTimer::singleShot(0, this, [this, wasChosen = !changes.isEmpty()] { followLanguage(wasChosen); });
}

void DesktopGame::followLanguage(bool wasChosen)
{
    if (!m_window)
        return;
    const QString language = m_settings.preferences().language;
    const bool isNews = language != m_translations->language();
    // A new window would lose the pages under the preferences and a running solve, so it waits until they are done.
    const bool canRebuild =
        window().pages().depth() <= (isNews && wasChosen ? 2 : 1) && !m_window->analysis.isSolving();
    if (canRebuild && language != m_windowLanguage) {
        saveGeometry();
        buildWindow();
        window().show();
    } else if (isNews) {
        m_translations.emplace(language);
    }
    if (isNews && wasChosen)
        m_window->openPreferences().focusLanguage();
}

void DesktopGame::followDesktop(const ui::DesktopPreferences& withoutPortal)
{
    connect(&m_desktop, &platform::DesktopWatcher::changed, this, [this](const platform::DesktopSettings& desktop) {
        ui::DesktopPreferences wishes{desktop.dark, desktop.highContrast, desktop.reducedMotion,
                                      desktop.naturalScrolling};
        if (const auto& colours = desktop.contrastColours)
            wishes.contrastColours = {colours->page, colours->text, colours->highlight};
        m_settings.setDesktopPreferences(wishes);
        m_library.settings.set({{desktopWishesName, toText(wishes)}});
    });
    m_desktop.start({.dark = withoutPortal.dark});
}

void DesktopGame::applyTheme()
{
    const QPalette palette = m_settings.theme().palette();
    if (std::exchange(m_palette, palette) == palette)
        return;
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void DesktopGame::saveGeometry()
{
    m_library.settings.set({{geometryName, QString::fromLatin1(window().saveGeometry().toBase64())}});
}

} // namespace twenty48::app
