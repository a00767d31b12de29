#pragma once

#include "ui/analysis/board_editor.h"
#include "ui/analysis/explorer.h"
#include "ui/widgets/button.h"
#include "ui/widgets/chooser.h"

class QLabel;

namespace twenty48::ui {

/// The row under the analysis board: steps and the new tile, or the ways out of the editor.
class AnalysisBar : public QWidget {
    Q_OBJECT

public:
    AnalysisBar(const Settings& settings, QWidget* parent);

    void showExploring(const Explorer& explorer);
    /// `forPractice` says that the editor was opened to start a game, which is then the suggested way out.
    void showEditing(const Board& board, bool forPractice);

    NewTile newTile() const { return m_newTile->value(); }
    /// For the player to place.
    Tile pickedTile() const { return m_palette->picked(); }

signals:
    void stepRequested(bool forward);
    void newTileChosen();
    void editRequested();
    void editCancelled();
    void analysisRequested();
    void practiceRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* m_exploring;
    Button* m_back;
    Button* m_forward;
    QLabel* m_newTileLabel;
    Chooser<NewTile>* m_newTile;
    TilePalette* m_palette;
    Button* m_edit;
    QWidget* m_editing;
    Button* m_cancel;
    Button* m_analyse;
    Button* m_practise;
};

} // namespace twenty48::ui
