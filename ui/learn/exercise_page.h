#pragma once

#include "ui/board/board_demo.h"
#include "ui/review/move_note.h"
#include "ui/shell/titled_page.h"
#include "ui/widgets/button.h"
#include "ui/widgets/one_shot.h"

namespace twenty48::ui {

/// A board on which the player finds moves, with the coach's word under it. It has the layout, the keys, the motion and
/// the speech of every exercise. A lesson, the puzzles and a retry derive from it, and supply only what is asked and
/// what each move means.
class ExercisePage : public TitledPage {
    Q_OBJECT

public:
    BoardView& view() { return *m_view; }
    BoardDemo& demo() { return m_demo; }
    /// What stands under the board.
    QString text() const;

signals:
    /// By the last button, or by Enter while that is the thing to do.
    void onwardRequested();
    /// A move has been played, for the sounds; with no step, it was blocked.
    void stepped(const std::optional<twenty48::Step>& step);
    /// The last answer of a lesson or a set.
    void completed();
    /// By Undo.
    void takenBack();

protected:
    /// What is said under one board, and drawn on it.
    struct Explanation {
        MoveComment comment = {};
        BoardMarks marks = {};
    };

    /// A move's result stays on the board until the player acts. This says what their next move then does.
    enum class NextMove : std::uint8_t { PlaysOn, AnswersAgain, IsIgnored };

    struct Reply {
        Step step;
        NextMove next = NextMove::PlaysOn;
        Explanation explanation = {};
        bool completes = false;
    };

    ExercisePage(const QString& title, const Settings& settings);

    /// To a move on the board that was asked about, or that `movesPlayedOn` led to. Nothing if the move is blocked.
    virtual std::optional<Reply> replyTo(Direction move) = 0;

    void ask(const Board& board, Tile goal, Explanation question);
    void play(Direction move);
    /// Replaces what is said of the board in view.
    void explain(Explanation explanation);
    /// Plays the move on the question's board, takes it back, and leaves an arrow for the player to make it.
    void demonstrate(Direction move);
    /// Since `ask`, less those that were taken back.
    std::size_t movesPlayedOn() const;

    static MoveComment correct(const QString& reason) { return {tr("Correct"), coach::Grade::Best, reason}; }
    static MoveComment notQuite(const QString& reason) { return {tr("Not quite"), coach::Grade::Blunder, reason}; }

    /// Every text that can come, if they are known. The board then gets all the room that they leave.
    virtual QStringList allTexts() const { return {}; }
    void addAboveBoard(QWidget* widget);
    /// Call it once. They stand between Undo and the onward button, and a null entry is a gap.
    void addButtons(const QWidgetList& buttons);
    /// While going on `isDue`, its button has the accent colour and the Enter key.
    void setOnward(const QString& label, bool isDue);
    Button& undoButton() { return *m_undo; }
    bool isNarrow() const { return width() <= 420; }

    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool showsAnswer() const { return movesPlayedOn() < m_replies.size(); }
    Explanation& shown() { return m_replies.empty() ? m_question : m_replies.back().explanation; }
    const Explanation& shown() const { return m_replies.empty() ? m_question : m_replies.back().explanation; }
    /// Takes an answer off the board at once, and ends a demonstration.
    void returnToQuestion();
    void undo();
    /// The marks wait for `delay`, so that their tiles arrive under them first.
    void showExplanation(Duration delay = {});
    void refresh();
    QString spokenMarks() const;

    const Settings& m_settings;
    Explanation m_question;
    /// All but the last were played on from.
    std::vector<Reply> m_replies;
    bool m_onwardIsDue = false;
    BoardView* m_view;
    MoveNote* m_note;
    Button* m_undo;
    Button* m_onward;
    QHBoxLayout* m_buttons;
    QVBoxLayout* m_column;
    BoardDemo m_demo;
    OneShot m_marksDelay;
};

} // namespace twenty48::ui
