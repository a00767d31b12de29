#pragma once

#include "ui/play/game_result.h"
#include "ui/shell/actions.h"

#include <QFrame>

namespace twenty48::ui {

/// How a game ended, and what to do next.
class ResultCard : public QFrame {
    Q_OBJECT

public:
    /// The same for every result, so that the board stays put when the report comes in.
    static int heightFor(qreal scale, int buttonHeight);
    /// With the space round it: what a message may cover.
    static QRect storyRect(const QRect& card, qreal scale);

    ResultCard(const Settings& settings, const Actions& actions, QWidget* parent);

    const GameResult& result() const { return m_result; }
    void showResult(const GameResult& result);
    void setScale(qreal scale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// In the card's natural lengths, from the top of its texts.
    QRectF band(qreal top, qreal height) const;
    QFont type(qreal pixels, QFont::Weight weight = QFont::Normal) const;
    void drawHeadline(QPainter& painter) const;
    void drawFigures(QPainter& painter) const;
    void drawStory(QPainter& painter) const;

    const Settings& m_settings;
    GameResult m_result;
    qreal m_scale = 1;
};

} // namespace twenty48::ui
