#include "ui/widgets/check_box.h"

#include "ui/style/icons.h"
#include "ui/style/paint.h"

#include <QPainter>

namespace twenty48::ui {
namespace {

constexpr int checkSide = 20;
/// Leaves room for the focus ring.
constexpr int checkInset = 4;
constexpr int checkLabelLeft = checkSide + checkInset + 10;

} // namespace

CheckBox::CheckBox(const QString& label, QWidget* parent) : QCheckBox(label, parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::PointingHandCursor);
}

int CheckBox::heightForWidth(int width) const
{
    const QRect label = fontMetrics().boundingRect(QRect(0, 0, width - checkLabelLeft, 0), Qt::TextWordWrap, text());
    return std::max(label.height(), checkSide) + 2 * checkInset;
}

QSize CheckBox::minimumSizeHint() const
{
    return {checkLabelLeft * 3, checkSide + 2 * checkInset};
}

void CheckBox::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect box(checkInset, (height() - checkSide) / 2, checkSide, checkSide);
    if (isChecked()) {
        drawPanel(painter, box, palette().highlight().color(), palette(), 5);
        drawIcon(painter, Icon::Check, box, palette().highlightedText().color());
    } else {
        drawFocusRing(painter, box, palette().placeholderText().color(), 5);
    }
    if (showsFocus(this))
        drawFocusRing(painter, box + QMargins(1, 1, 1, 1) * checkInset, palette().highlight().color(), 8);
    painter.drawText(rect().adjusted(checkLabelLeft, 0, 0, 0), Qt::AlignVCenter | Qt::TextWordWrap, text());
}

} // namespace twenty48::ui
