#pragma once

#include "app/desktop/services.h"
#include "app/sound/speaker.h"
#include "ui/play/header_effects.h"

namespace twenty48::app {

/// Gives the game its sounds, once the player has turned them on.
class SoundController : public QObject {
    Q_OBJECT

public:
    explicit SoundController(const Services& app);

    void playCelebration(const ui::Celebration& celebration);
    void playEnding() { play({Effect::GameOver}); }
    void playTick() { play({Effect::Tick}); }

signals:
    void sounded(twenty48::app::Sound sound);

private:
    void onStepped(const Step& step, Session::Mover mover);
    void playStep(const std::optional<Step>& step);
    void playCompletion() { play({Effect::Milestone, Rules().goal}); }
    void onSettingsChanged();
    void toggle();
    void play(Sound sound);
    void tell(SoundFault fault);

    const Services& m_app;
    /// 0 to 1, and 0 while sound is off.
    float m_volume;
    /// Made for the first sound.
    std::optional<Speaker> m_speaker;
    /// A fault is told once for each time that sound is turned on.
    bool m_hasTold = false;
};

} // namespace twenty48::app
