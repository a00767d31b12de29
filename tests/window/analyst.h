#pragma once

#include "tests/window/player.h"
#include "ui/analysis/analysis_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

namespace twenty48::testing {

/// A player who uses the analysis board. All but `analyse` need it to be in view.
class Analyst : public Player {
public:
    using Player::Player;

    void analyse() { press(QKeySequence("Ctrl+A")); }
    void showValues() { analysis().panel().setShowsValues(true); }
    void paste(const std::string& board)
    {
        QGuiApplication::clipboard()->setText(QString::fromStdString(board));
        press(QKeySequence("Ctrl+V"));
    }

    ui::AnalysisPage& analysis() { return *page<ui::AnalysisPage>(); }
    const Variations& lines() { return analysis().explorer().lines(); }
    Spot spot() { return analysis().explorer().spot(); }
    QString shown() { return QString::fromStdString(toText(analysis().view().board())); }

    /// Waits for the first.
    ui::MoveFigures figures()
    {
        const std::optional<ui::MoveFigures>& figures = analysis().panel().figures().figures();
        return QTest::qWaitFor([&] { return figures.has_value(); }, coachPatience) ? *figures : ui::MoveFigures();
    }

    /// In whichever drop-down has it.
    void choose(const QString& entry)
    {
        for (QComboBox* box : analysis().findChildren<QComboBox*>())
            box->setCurrentText(entry);
    }

    void clickCell(Cell cell, Qt::MouseButton button = Qt::LeftButton)
    {
        const ui::BoardView& view = analysis().view();
        QTest::mouseClick(view.viewport(), button, {}, view.boardLayout().cellRect(cell).center().toPoint());
    }
};

} // namespace twenty48::testing
