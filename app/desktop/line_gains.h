#pragma once

#include "app/desktop/value_source.h"
#include "app/play/worker.h"
#include "ui/analysis/analysis_panel.h"

namespace twenty48::app {

/// Shows what each line's first move gains on the one that it replaces: quickly, and then by the deepest values, so
/// that it comes to agree with the bars.
class LineGains : public QObject {
    Q_OBJECT

public:
    explicit LineGains(ui::AnalysisPanel& panel);

    /// Does nothing while the number of lines stays. A line from a `refused` board gets no gain.
    void compare(const Variations& lines, std::shared_ptr<const ValueSource> source, const std::vector<Board>& refused);
    /// For when the start or the source changes.
    void forget();

signals:
    void failed(const twenty48::app::Failure& failure);

private:
    struct Valued {
        Board board;
        coach::MoveValues values;
    };

    ui::AnalysisPanel& m_panel;
    std::size_t m_linesCompared = 0;
    std::vector<Valued> m_deepest;
    Worker m_worker;
};

} // namespace twenty48::app
