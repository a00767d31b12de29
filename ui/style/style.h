#pragma once

#include <QFrame>
#include <QProxyStyle>

namespace twenty48::ui {

/// Gives Qt's standard controls the flat, rounded look of the game. All colours come from the palette.
/// It passes the wheel from controls to what is behind them, so that a page goes on scrolling and no value changes.
class Style : public QProxyStyle {
public:
    /// Rounded and outlined, to lie over a page.
    static constexpr QFrame::Shape floatingFrame = QFrame::Box;
    /// Square, with an edge in the accent colour, to lie across the window.
    static constexpr QFrame::Shape bannerFrame = QFrame::Panel;
    /// A property to set, before it is shown, on a control that is meant to be turned with the wheel.
    static constexpr const char* keepsWheel = "keepsWheel";

    Style();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace twenty48::ui
