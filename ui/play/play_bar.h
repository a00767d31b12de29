#pragma once

#include "ui/shell/actions.h"
#include "ui/widgets/button.h"

class QSlider;

namespace twenty48::ui {

/// The buttons of the play page.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    /// A paused autoplay keeps its buttons until the player takes over, so that Pause and Play share one place.
    enum class Autoplay : std::uint8_t { Off, Playing, Paused };

    PlayBar(Settings& settings, const Actions& actions, QWidget* parent);

    void setAutoplay(Autoplay autoplay);
    /// A sprint has Restart, and no Undo or Hint.
    void setTimed(bool isTimed);

signals:
    void newGameRequested();
    void restartRequested();

private:
    void showButtons();

    Autoplay m_autoplay = Autoplay::Off;
    bool m_isTimed = false;
    Button* m_undo;
    Button* m_hint;
    Button* m_restart;
    Button* m_pause;
    QSlider* m_speed;
};

void popUpShareMenu(const Actions& actions, QWidget* button);
/// Opens the one menu, also by F10.
Button* makeMenuButton(const Actions& actions, QWidget* parent);

} // namespace twenty48::ui
