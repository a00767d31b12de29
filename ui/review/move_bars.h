#pragma once

#include "engine/coach/review.h"
#include "ui/style/theme.h"
#include "ui/widgets/bar_list.h"

namespace twenty48::ui {

/// Bars that compare the four moves, under a caption that names their unit.
class MoveBars : public QWidget {
    Q_OBJECT

public:
    explicit MoveBars(QWidget* parent);

    /// With nothing, the bars are empty.
    void showVerdict(const std::optional<coach::Verdict>& verdict, const Theme& theme);

private:
    QLabel* m_unit;
    BarList* m_bars;
};

} // namespace twenty48::ui
