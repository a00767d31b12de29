#include "ui/style/style.h"

#include "ui/style/button_style.h"
#include "ui/style/icons.h"
#include "ui/style/key_names.h"
#include "ui/style/paint.h"
#include "ui/style/theme.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QPainterPath>
#include <QSlider>
#include <QStyleOption>

namespace twenty48::ui {
namespace {

constexpr int fieldPadding = 10;
constexpr int menuGutter = 32;
constexpr int popupRadius = 9;
/// With room for the focus ring.
constexpr int checkSide = 28;
constexpr int checkSpacing = 6;

QColor trackColour(const QPalette& palette)
{
    return blend(palette.window().color(), palette.text().color(), 0.16F);
}

void drawField(QPainter& painter, const QStyleOption& option, bool focused)
{
    const QPalette& palette = option.palette;
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    drawPanel(painter, option.rect, emphasised(palette.button().color(), palette.text().color(), hovered ? 0.07F : 0),
              palette, 7);
    if (focused)
        drawFocusRing(painter, option.rect, palette.highlight().color(), 7);
}

void drawMenuItem(QPainter& painter, const QStyleOptionMenuItem& item)
{
    const QPalette& palette = item.palette;
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(item.rect.x() + 8, item.rect.center().y(), item.rect.width() - 16, 1, trackColour(palette));
        return;
    }
    const bool enabled = item.state.testFlag(QStyle::State_Enabled);
    const bool selected = enabled && item.state.testFlag(QStyle::State_Selected);
    const QColor ink = selected ? palette.highlightedText().color()
                                : palette.color(enabled ? QPalette::Active : QPalette::Disabled, QPalette::Text);
    if (selected)
        drawPanel(painter, item.rect, palette.highlight().color(), palette, 6);
    if (item.checked)
        drawIcon(painter, Icon::Check, QRectF(item.rect.x() + 7, item.rect.y(), 18, item.rect.height()), ink);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        drawIcon(painter, Icon::Right, QRectF(item.rect.right() - 25, item.rect.y(), 18, item.rect.height()), ink);
    const QRect textRect = item.rect.adjusted(item.menuHasCheckableItems ? menuGutter : 12, 0, -12, 0);
    painter.setPen(ink);
    painter.drawText(textRect, Qt::AlignVCenter | Qt::TextHideMnemonic, item.text.section('\t', 0, 0));
    painter.setPen(selected || !enabled ? ink : palette.placeholderText().color());
    painter.drawText(textRect, Qt::AlignVCenter | Qt::AlignRight, legibleKeys(item.text.section('\t', 1)));
}

void drawProgress(QPainter& painter, const QStyleOptionProgressBar& bar)
{
    QRectF track(bar.rect.x(), QRectF(bar.rect).center().y() - 3, bar.rect.width(), 6);
    drawPanel(painter, track, trackColour(bar.palette), bar.palette, 3);
    track.setWidth(track.width() * std::max(bar.progress - bar.minimum, 0) / std::max(bar.maximum - bar.minimum, 1));
    drawPanel(painter, track, bar.palette.highlight().color(), bar.palette, 3);
}

void drawSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle)
{
    const QPalette& palette = option.palette;
    const QColor fill = option.state.testFlag(QStyle::State_Enabled)
                            ? palette.highlight().color()
                            : blend(palette.window().color(), palette.highlight().color(), 0.35F);
    const qreal middle = QRectF(option.rect).center().y();
    QRectF track(option.rect.x() + 2, middle - 3, option.rect.width() - 4, 6);
    drawPanel(painter, track, trackColour(palette), palette, 3);
    track.setRight(handle.center().x());
    drawPanel(painter, track, fill, palette, 3);
    const QRectF knob(handle.center().x() - 7, middle - 7, 14, 14);
    drawPanel(painter, knob, fill, palette, 7);
    if (hasKeyboardFocus(option))
        drawFocusRing(painter, knob.adjusted(-4, -4, 4, 4), palette.text().color(), 11);
}

void drawCheckBox(QPainter& painter, const QStyleOptionButton& option)
{
    const QPalette& palette = option.palette;
    const QRect ring(option.rect.x(), option.rect.y() + (option.rect.height() - checkSide) / 2, checkSide, checkSide);
    const QRect box = ring.adjusted(4, 4, -4, -4);
    if (option.state.testFlag(QStyle::State_On)) {
        drawPanel(painter, box, palette.highlight().color(), palette, 5);
        drawIcon(painter, Icon::Check, box, palette.highlightedText().color());
    } else {
        drawFocusRing(painter, box, palette.placeholderText().color(), 5);
    }
    if (hasKeyboardFocus(option))
        drawFocusRing(painter, ring, palette.highlight().color(), 8);
    painter.drawText(option.rect.adjusted(checkSide + checkSpacing, 0, 0, 0),
                     Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextHideMnemonic, option.text);
}

void drawFloatingFrame(QPainter& painter, const QStyleOption& option)
{
    const QPalette& palette = option.palette;
    drawPanel(painter, option.rect, blend(palette.window().color(), palette.text().color(), 0.28F), palette, 13);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.window());
    painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 12, 12);
}

void drawBannerFrame(QPainter& painter, const QStyleOption& option)
{
    painter.fillRect(option.rect, option.palette.button());
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - 3, 0, 0), option.palette.highlight());
}

bool passesWheel(const QObject* object)
{
    const bool isControl = qobject_cast<const QAbstractButton*>(object) || qobject_cast<const QComboBox*>(object) ||
                           qobject_cast<const QSlider*>(object) || qobject_cast<const QAbstractSpinBox*>(object);
    return isControl && !object->property(Style::keepsWheel).toBool();
}

} // namespace

Style::Style() : QProxyStyle("fusion") {}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (passesWheel(widget) && widget->focusPolicy() == Qt::WheelFocus)
        widget->setFocusPolicy(Qt::StrongFocus);
    if (passesWheel(widget) || widget->windowType() == Qt::Popup)
        widget->installEventFilter(this);
}

bool Style::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Wheel && passesWheel(watched)) {
        event->ignore(); // Qt then offers it to the parent.
        return true;
    }
    // A mask rounds a menu or a drop-down even where nothing composites windows.
    if (auto* popup = qobject_cast<QWidget*>(watched);
        event->type() == QEvent::Resize && popup && popup->windowType() == Qt::Popup) {
        QPainterPath outline;
        outline.addRoundedRect(popup->rect(), popupRadius, popupRadius);
        popup->setMask(QRegion(outline.toFillPolygon().toPolygon()));
    }
    return QProxyStyle::eventFilter(watched, event);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand: // For the tool buttons of the file dialog.
        return drawField(*painter, *option, false);
    case PE_PanelLineEdit:
        if (!widget || !qobject_cast<const QAbstractSpinBox*>(widget->parent()))
            drawField(*painter, *option, option->state.testFlag(State_HasFocus));
        return;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange))
            drawFocusRing(*painter, option->rect, option->palette.highlight().color(), 5);
        return;
    case PE_PanelMenu:
        // The outline is drawn here, since Qt clips the frame to a square border.
        painter->fillRect(option->rect, option->palette.window());
        painter->setPen(blend(option->palette.window().color(), option->palette.text().color(), 0.3F));
        painter->setRenderHint(QPainter::Antialiasing);
        return painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), popupRadius, popupRadius);
    case PE_FrameMenu:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    painter->save();
    if (element == CE_PushButton && button && widget) {
        drawPushButton(*painter, *button, *widget);
    } else if (element == CE_CheckBox && button) {
        drawCheckBox(*painter, *button);
    } else if (element == CE_ShapedFrame && frame && frame->frameShape == floatingFrame) {
        drawFloatingFrame(*painter, *frame);
    } else if (element == CE_ShapedFrame && frame && frame->frameShape == bannerFrame) {
        drawBannerFrame(*painter, *frame);
    } else if (element == CE_ProgressBar && bar) {
        drawProgress(*painter, *bar);
    } else if (element == CE_MenuItem && item) {
        painter->fillRect(item->rect, item->palette.window());
        drawMenuItem(*painter, *item);
    } else if (element == CE_ComboBoxLabel && box && widget && !box->editable && box->currentIcon.isNull()) {
        painter->setPen(box->palette.text().color());
        drawSqueezed(*painter, subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).adjusted(1, 0, 3, 0),
                     Qt::AlignVCenter, sized(widget->font(), em(widget)), box->currentText);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
    painter->restore();
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const auto rectOf = [&](SubControl part) { return QRectF(subControlRect(control, option, part, widget)); };
    const QPalette& palette = option->palette;
    switch (control) {
    case CC_ComboBox:
        drawField(*painter, *option, hasKeyboardFocus(*option));
        return drawIcon(*painter, Icon::Down, rectOf(SC_ComboBoxArrow).translated(-4, 0).adjusted(1, 0, -1, 0),
                        palette.text().color());
    case CC_SpinBox:
        drawField(*painter, *option, option->state.testFlag(State_HasFocus));
        drawIcon(*painter, Icon::Up, rectOf(SC_SpinBoxUp).translated(-3, 2), palette.text().color());
        return drawIcon(*painter, Icon::Down, rectOf(SC_SpinBoxDown).translated(-3, -2), palette.text().color());
    case CC_Slider:
        return drawSlider(*painter, *option, rectOf(SC_SliderHandle));
    case CC_ScrollBar:
        painter->fillRect(option->rect, palette.window());
        return drawPanel(*painter, rectOf(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                         blend(palette.window().color(), palette.text().color(), 0.35F), palette, 3);
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? rect.adjusted(fieldPadding - 3, 0, -4, 0) : rect;
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return {size.width() + fieldPadding + 4, line + 16};
    case CT_PushButton: {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        return button && widget ? pushButtonSize(*button, *widget) : size;
    }
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool separator = item && item->menuItemType == QStyleOptionMenuItem::Separator;
        return {contents.width() + menuGutter + 36, separator ? 9 : line + 13};
    }
    case CT_ItemViewItem:
        return size.expandedTo({0, line + 10});
    default:
        return size;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_MenuHMargin:
    case PM_MenuVMargin:
        return 5;
    case PM_MenuPanelWidth:
        return 1;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return checkSide;
    case PM_CheckBoxLabelSpacing:
        return checkSpacing;
    case PM_ScrollBarExtent:
        return 12;
    case PM_SliderLength:
    case PM_SliderThickness:
        return 22;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace twenty48::ui
