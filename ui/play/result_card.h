#pragma once

#include "ui/play/result_words.h"
#include "ui/shell/actions.h"
#include "ui/widgets/button.h"

#include <QFrame>

namespace twenty48::ui {

/// A win, or how a game ended, and what to do next. It takes the place of the buttons, and keeps Undo and the menu at
/// their ends of the row.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    /// The same for every result, so that the board stays put when the review comes in.
    static int heightFor(qreal scale, int buttonHeight);

    ResultCard(const Settings& settings, const Actions& actions, QWidget* parent);

    const GameResult& result() const { return m_result; }
    void showResult(const GameResult& result);
    void setScale(qreal scale);
    /// The one in the accent colour, which Enter presses.
    Button& mainButton() const;

signals:
    void keepGoingRequested();
    /// A daily game cannot be played again, so its card leads to the others.
    void newGameRequested();
    void rematchRequested();
    void nextLevelRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { showButtons(); }

private:
    void showButtons();
    /// In the card's natural lengths, from the top of its texts.
    QRectF band(qreal top, qreal height) const;
    QFont type(qreal pixels, QFont::Weight weight = QFont::Normal) const;
    /// The top tile, as a medal for a daily game.
    void drawEmblem(QPainter& painter, const QRectF& box) const;

    const Settings& m_settings;
    GameResult m_result;
    qreal m_scale = 1;
    Button* m_undo;
    Button* m_keepGoing;
    Button* m_why;
    Button* m_share;
    Button* m_again;
    Button* m_nextLevel;
};

} // namespace twenty48::ui
