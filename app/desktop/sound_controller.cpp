#include "app/desktop/sound_controller.h"
#include "ui/learn/exercise_page.h"

namespace twenty48::app {
namespace {

float volumeIn(const ui::Preferences& preferences)
{
    return preferences.playSounds ? static_cast<float>(preferences.volume) / ui::Preferences::fullVolume : 0;
}

Tile largestMergeIn(const Step& step)
{
    Tile largest;
    for (const Transition& transition : step.transitions) {
        if (const auto* merge = std::get_if<Merge>(&transition))
            largest = std::max(largest, merge->tile);
    }
    return largest;
}

} // namespace

SoundController::SoundController(const Services& app) : m_app(app), m_volume(volumeIn(app.settings.preferences()))
{
    app.actions.on(ui::Command::Mute, this, [this] { toggle(); });
    connect(&app.settings, &ui::Settings::changed, this, &SoundController::onSettingsChanged);
    connect(&app.session, &Session::stepped, this, &SoundController::onStepped);
    connect(&app.session, &Session::undone, this, [this] { play({Effect::Slide}); });
    connect(&app.session, &Session::blocked, this, [this] { playStep({}); });
    connect(&app.pages, &ui::Navigator::pageChanged, this, [this] {
        if (const auto* page = qobject_cast<ui::ExercisePage*>(&m_app.pages.current())) {
            connect(page, &ui::ExercisePage::stepped, this, &SoundController::playStep, Qt::UniqueConnection);
            connect(page, &ui::ExercisePage::completed, this, &SoundController::playCompletion, Qt::UniqueConnection);
        }
    });
}

void SoundController::onStepped(const Step& step, Session::Mover mover)
{
    // Any quicker, and autoplay would be a buzz.
    constexpr Duration quickestPace(100);
    if (mover == Session::Mover::Player || m_app.settings.preferences().autoplayPace() >= quickestPace)
        playStep(step);
}

void SoundController::playStep(const std::optional<Step>& step)
{
    if (!step)
        return play({Effect::Blocked});
    play({Effect::Slide});
    if (const Tile merged = largestMergeIn(*step); !merged.isEmpty())
        play({Effect::Merge, merged});
}

void SoundController::playCelebration(const ui::Celebration& celebration)
{
    play({celebration.kind == ui::Celebration::Kind::Win ? Effect::Win : Effect::Milestone, celebration.tile});
}

void SoundController::onSettingsChanged()
{
    const float volume = volumeIn(m_app.settings.preferences());
    if (std::exchange(m_volume, volume) == volume)
        return;
    if (m_speaker)
        m_speaker->setVolume(volume);
    if (volume == 0)
        m_hasTold = false;
    play({Effect::Merge, Tile::fromRank(5)}); // So that the player hears what they chose.
}

void SoundController::toggle()
{
    ui::Preferences preferences = m_app.settings.preferences();
    preferences.playSounds = m_volume == 0;
    if (preferences.volume == 0)
        preferences.volume = ui::Preferences().volume;
    m_app.messages.show({preferences.playSounds ? tr("Sound is on.") : tr("Sound is off.")});
    m_app.settings.setPreferences(preferences);
}

void SoundController::play(Sound sound)
{
    if (m_volume == 0)
        return;
    if (!m_speaker) {
        m_speaker.emplace(Speaker::Options(), [this](SoundFault fault) { tell(fault); });
        m_speaker->setVolume(m_volume);
    }
    m_speaker->play(sound);
    emit sounded(sound);
}

void SoundController::tell(SoundFault fault)
{
    if (m_volume == 0 || std::exchange(m_hasTold, true))
        return;
    m_app.messages.show({fault == SoundFault::NoLibrary
                             ? tr("Sound needs the SDL 2 library, which is not installed.")
                             : tr("There is no sound device just now, so the game is silent.")});
}

} // namespace twenty48::app
