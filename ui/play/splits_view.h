#pragma once

#include "engine/turn.h"
#include "ui/settings.h"

#include <QWidget>

namespace twenty48::ui {

/// The time at which a tile was built, against the player's best.
struct Split {
    enum class Status : std::uint8_t { Counts, Paused, Helped };

    Tile tile;
    /// Nothing for the tile that comes next.
    std::optional<Duration> time = {};
    std::optional<Duration> best = {};
    Status status = Status::Counts;

    bool counts() const { return status == Status::Counts; }
    bool operator==(const Split&) const = default;
};

/// As many of the latest splits as fit: side by side in a strip, or else as a list.
class SplitsView : public QWidget {
    Q_OBJECT

public:
    SplitsView(const Settings& settings, QWidget* parent);

    void showSplits(const std::vector<Split>& splits);
    void setRowHeight(int height);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// What stands beside the tile, and the difference from the best.
    static std::pair<QString, QString> textsOf(const Split& split);
    void draw(QPainter& painter, const Split& split, const QRectF& row) const;

    const Settings& m_settings;
    std::vector<Split> m_splits;
    int m_rowHeight = 28;
};

} // namespace twenty48::ui
