#pragma once

#include "ui/analysis/analysis_bar.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/analysis/board_editor.h"
#include "ui/shell/split_page.h"

namespace twenty48::ui {

class MoveInput;

/// The one place for positions: set one up, see what each move is worth, and try lines. It never changes a game.
class AnalysisPage : public SplitPage {
    Q_OBJECT

public:
    /// Why the editor is open. Cancelling one that was opened for practice leaves the page.
    enum class Purpose : std::uint8_t { Analysis, Practice };

    enum class Notation : std::uint8_t { Table, Hex, VerseLink };

    explicit AnalysisPage(const Settings& settings);

    void showLines(Variations lines, Spot spot);
    /// Opens in the editor, for practice. The lines show if the editor is left on their board.
    void editLines(Variations lines, Spot spot, const Board& board);
    /// A new start, with no game. The board has a tile.
    void showPosition(const Board& board, const Rules& rules);
    void edit(const Board& board, Purpose purpose);
    bool isEditing() const { return m_editing.has_value(); }
    void play(Direction direction);
    /// For the board as it stands.
    void showFigures(const MoveFigures& figures);

    const Board& board() const { return m_explorer.position().board; }
    const Rules& rules() const { return m_explorer.rules(); }

    /// The subtitle, in place of the rules and the move's number.
    void setTopic(const QString& topic);
    /// Dims these cells.
    void setWalls(std::vector<Cell> walls);
    /// Leaves the player only their moves, with random tiles, and the parts that were added to the panel.
    void setTesting(bool testing);

    BoardView& view() { return *m_view; }
    Explorer& explorer() { return m_explorer; }
    AnalysisPanel& panel() { return *m_panel; }

    bool takeBoardOf(const Game& game) override;
    bool analyse() override;

signals:
    /// As the explorer's, but once the page shows it; also when the editor opens or closes.
    void positionChanged();
    void pasteRequested();
    void copyRequested(const twenty48::Board& board, twenty48::ui::AnalysisPage::Notation notation);
    void practiceRequested(const twenty48::Board& board, const twenty48::Rules& rules);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void connectExplorer();
    void connectControls();
    void offerCopies();
    /// The explorer, for something that the player does, which stops the coach's play.
    Explorer& byHand();
    void step(bool forward);
    void jumpTo(Spot spot);
    void press(Cell cell, Qt::MouseButton button);
    void closeEditor();
    void cancelEditing();
    void practise();
    Rules rulesFor(const Board& board) const;
    bool takeEditingKey(int key);
    bool takeExploringKey(const QKeyEvent& event);
    void refresh();
    void showMarks();

    const Settings& m_settings;
    BoardView* m_view;
    MoveInput* m_input;
    Explorer m_explorer;
    AnalysisBar* m_bar;
    AnalysisPanel* m_panel = nullptr;
    BoardEditor* m_editor = nullptr;
    std::optional<Purpose> m_editing;
    bool m_testing = false;
    QString m_topic;
    std::vector<Cell> m_walls;
};

} // namespace twenty48::ui
