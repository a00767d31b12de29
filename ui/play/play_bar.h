#pragma once

#include "ui/shell/actions.h"
#include "ui/widgets/button.h"

class QLabel;
class QSlider;

namespace twenty48::ui {

/// The buttons under the board.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    PlayBar(Settings& settings, const Actions& actions, QWidget* parent);

    /// Swaps the buttons for help with a pause button and the speed.
    void setAutoplaying(bool on);
    /// The hint button then offers to compare the moves.
    void setHintShown(bool shown);

signals:
    /// `button` is where the menu should hang.
    void chooserRequested(QWidget* button);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitButtons();

    const Actions& m_actions;
    Button* m_undo;
    Button* m_redo;
    Button* m_hint;
    Button* m_autoplay;
    QLabel* m_speedLabel;
    QSlider* m_speed;
    bool m_autoplaying = false;
};

} // namespace twenty48::ui
