#pragma once

#include "ui/analysis/explorer.h"

#include <QListWidget>

namespace twenty48::ui {

/// A row for each line, with as many of its moves as fit around the one in view. A click picks a move.
class LineList : public QListWidget {
    Q_OBJECT

public:
    /// By line: how much more its first move is worth than the one that it replaces, as a share of the best.
    using Gains = std::vector<std::optional<double>>;

    /// A move that went wrong. It names no line, since lines are renumbered as others come and go.
    struct Slip {
        /// Made by then, with this one.
        std::size_t moves = 0;
        Board after;
        coach::Grade grade{};
    };

    LineList(const Explorer& explorer, const Settings& settings, QWidget* parent);

    /// Follows the explorer.
    void refresh();
    /// They last until a line is added or removed.
    void setGains(Gains gains);
    void pickNeighbour(bool below);
    /// Marks them wherever a line has them.
    void setSlips(std::vector<Slip> slips);
    /// Picks the position before it, if a line still has it.
    void pickSlip(std::size_t index);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void picked(twenty48::Spot spot);
    void stepRequested(bool forward);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* /*event*/) override {}
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// One move of a row.
    struct Chip {
        /// After the move.
        Spot spot;
        QString text;
        QRectF rect;
    };

    QRectF movesRect(std::size_t line) const;
    std::vector<Chip> chipsOf(std::size_t line) const;
    bool isAt(const Slip& slip, Spot spot) const;
    QString remarkOn(std::size_t line) const;
    void describe(std::size_t line);
    void drawRow(QPainter& painter, std::size_t line) const;

    const Explorer& m_explorer;
    const Settings& m_settings;
    Gains m_gains;
    std::vector<Slip> m_slips;
};

} // namespace twenty48::ui
