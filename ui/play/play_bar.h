#pragma once

#include "ui/shell/actions.h"
#include "ui/widgets/button.h"

class QBoxLayout;
class QLabel;
class QSlider;

namespace twenty48::ui {

/// The buttons of the play page.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    /// `Ended` leaves out what the result card offers, and the coach.
    enum class Form : std::uint8_t { Row, TwoRows, Ended };

    PlayBar(Settings& settings, const Actions& actions, QWidget* parent);

    void setForm(Form form);
    /// A quiet mark on the calendar.
    void setDailyWaiting(bool waiting);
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

    const Settings& m_settings;
    const Actions& m_actions;
    Button* m_undo;
    Button* m_redo;
    Button* m_hint;
    Button* m_autoplay;
    QLabel* m_speedLabel;
    QSlider* m_speed;
    Button* m_newGame;
    Button* m_chooser;
    Button* m_daily;
    Button* m_menu;
    QBoxLayout* m_games;
    QBoxLayout* m_rows;
    Form m_form = Form::Row;
    bool m_autoplaying = false;
};

} // namespace twenty48::ui
