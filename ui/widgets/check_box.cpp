#include "ui/widgets/check_box.h"

#include <QStyle>

namespace twenty48::ui {

CheckBox::CheckBox(const QString& label, QWidget* parent) : QCheckBox(label, parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::PointingHandCursor);
}

int CheckBox::heightForWidth(int width) const
{
    constexpr int padding = 8;
    const int room =
        width - style()->pixelMetric(QStyle::PM_IndicatorWidth) - style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing);
    const QRect label = fontMetrics().boundingRect(QRect(0, 0, room, 0), Qt::TextWordWrap, text());
    return std::max(label.height() + padding, minimumSizeHint().height());
}

QSize CheckBox::minimumSizeHint() const
{
    const int side = style()->pixelMetric(QStyle::PM_IndicatorHeight);
    return {side * 4, side};
}

} // namespace twenty48::ui
