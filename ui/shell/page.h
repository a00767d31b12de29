#pragma once

#include "engine/board.h"

#include <QWidget>

#include <optional>

namespace twenty48 {
class Game;
}

namespace twenty48::ui {

class BoardView;

/// What fills the window, and all that the shell needs to know of it.
class Page : public QWidget {
    Q_OBJECT

public:
    void takeFocus() { (m_firstFocus ? m_firstFocus : this)->setFocus(); }
    /// To screen readers: one row, or with nothing the whole board.
    void readBoard(std::optional<int> row = {});

    /// Where a message would hide no board, card or button, the best place first.
    virtual QList<QRect> roomsForMessages() const { return {}; }
    /// A message now lies on that part of the page; or none does, if it is empty.
    virtual void noteMessageAt(const QRect& /*place*/) {}
    /// Offers the page the board of a game that was pasted, dropped or opened. False if it has no use for that.
    virtual bool takeBoardOf(const Game& /*game*/) { return false; }
    /// Asks for the analysis of the page's own position. False if it has none.
    virtual bool analyse() { return false; }

signals:
    /// It has been opened, or the pages over it have closed.
    void entered();
    void backRequested();
    /// For screen readers.
    void spoke(const QString& text);

protected:
    /// Not a focus proxy, which would make Tab skip the controls before it.
    void setFirstFocus(QWidget* widget) { m_firstFocus = widget; }
    void setBoardToRead(const BoardView* view) { m_boardToRead = view; }

    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* m_firstFocus = nullptr;
    const BoardView* m_boardToRead = nullptr;
};

} // namespace twenty48::ui
