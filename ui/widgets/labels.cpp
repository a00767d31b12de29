#include "ui/widgets/labels.h"

#include "ui/style/paint.h"

#include <QLocale>

namespace twenty48::ui {

QLabel* makeLabel(const QString& text, QWidget* parent, QPalette::ColorRole colour)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setForegroundRole(colour);
    return label;
}

QLabel* makeCaption(const QString& text, QWidget* parent)
{
    QLabel* label = makeLabel(text, parent, QPalette::PlaceholderText);
    label->setFont(sized(label->font(), em(label) * 0.93, QFont::Medium));
    label->setContentsMargins(0, 6, 0, 0);
    return label;
}

QLabel* makeSectionTitle(const QString& text, QWidget* parent)
{
    QLabel* label = makeCaption(text, parent);
    label->setFont(sized(label->font(), em(label), QFont::DemiBold));
    label->setForegroundRole(QPalette::WindowText);
    return label;
}

void TwoTexts::setTexts(const QString& first, const QString& second)
{
    if (first == m_first && second == m_second)
        return;
    m_first = first;
    m_second = second;
    setAccessibleName((first + ' ' + second).trimmed());
    update();
}

QSize TwoTexts::sizeHint() const
{
    return {em(this) * 8, em(this) * 4};
}

void Heading::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QFont title = fitted(sized(font(), height() * m_titleShare, QFont::Bold), first(), width());
    const qreal detailSize = std::max(11.0, height() * 0.22);
    const qreal detailHeight = second().isEmpty() ? 0 : detailSize * 1.5;
    const qreal baseline =
        (height() - detailHeight + QFontMetricsF(title).capHeight()) / 2 + (second().isEmpty() ? 0 : 1);
    painter.setFont(title);
    painter.drawText(QPointF(0, baseline), first());
    painter.setPen(palette().placeholderText().color());
    drawSqueezed(painter, QRectF(0, baseline + detailSize * 0.3, width(), detailHeight), Qt::AlignVCenter,
                 sized(font(), detailSize), second());
}

StatBox::StatBox(const QString& caption, QWidget* parent) : TwoTexts(parent)
{
    setTexts(caption, {});
}

void StatBox::paintEvent(QPaintEvent* /*event*/)
{
    const std::tuple wanted{second(), size(), devicePixelRatioF(), palette().cacheKey()};
    if (std::exchange(m_drawnFor, wanted) != wanted) {
        m_drawn = QPixmap(size() * devicePixelRatioF());
        m_drawn.setDevicePixelRatio(devicePixelRatioF());
        m_drawn.fill(palette().window().color());
        QPainter painter(&m_drawn);
        draw(painter);
    }
    QPainter painter(this);
    drawCrisp(painter, {}, m_drawn);
}

void StatBox::draw(QPainter& painter) const
{
    const qreal tall = height();
    const qreal room = width() - tall * 0.22;
    drawPanel(painter, rect(), palette().button().color(), palette(), tall * 0.16);

    const QString caption = locale().toUpper(first());
    QFont captionFont = sized(font(), std::max(9.5, tall * 0.19), QFont::DemiBold);
    captionFont.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
    drawLabel(painter, QRectF(0, tall * 0.1, width(), tall * 0.32), Qt::AlignCenter, fitted(captionFont, caption, room),
              palette().placeholderText().color(), caption);

    drawLabel(painter, QRectF(0, tall * 0.36, width(), tall * 0.56), Qt::AlignCenter,
              fitted(sized(font(), tall * 0.4, QFont::Bold), second(), room), palette().text().color(), second());
}

void NoteLine::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QFont small = sized(font(), std::max(height() * 0.42, 11.0));
    painter.setPen(palette().placeholderText().color());
    drawSqueezed(painter, rect(), Qt::AlignVCenter, small, first());
}

} // namespace twenty48::ui
