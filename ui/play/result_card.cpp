#include "ui/play/result_card.h"

#include "ui/play/menus.h"
#include "ui/play/result_words.h"
#include "ui/style/paint.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

constexpr qreal cardStoryTop = 79;
constexpr qreal cardTextsHeight = 132;

/// The texts stop shrinking before the rest of the page does.
qreal cardTextScale(qreal scale)
{
    return std::max(scale, 0.76);
}

int cardPadding(qreal scale)
{
    return qRound(scale * (scale < 0.8 ? 13 : 16));
}

} // namespace

QRect ResultCard::storyRect(const QRect& card, qreal scale)
{
    const int padding = cardPadding(scale);
    const int top = qRound((cardStoryTop - 3) * cardTextScale(scale));
    const int bottom = qRound((cardTextsHeight - 3) * cardTextScale(scale));
    return {card.x() + padding / 2, card.y() + padding + top, card.width() - padding, bottom - top};
}

int ResultCard::heightFor(qreal scale, int buttonHeight)
{
    return 2 * cardPadding(scale) + qRound(cardTextsHeight * cardTextScale(scale)) + buttonHeight;
}

ResultCard::ResultCard(const Settings& settings, const Actions& actions, QWidget* parent)
    : QFrame(parent), m_settings(settings)
{
    auto* again = new Button(tr("Play again"), this, Button::Look::Primary);
    auto* why = new Button(tr("See why"), this);
    auto* share = new Button(tr("Share"), this);
    again->follow(actions[Command::NewGame]);
    why->follow(actions[Command::Review]);
    connect(share, &Button::clicked, this, [&actions, share] { (new ShareMenu(actions, share))->popUp(); });
    setOnPanel(*why);
    setOnPanel(*share);

    QHBoxLayout* row = makeRow({again, why, share}, 7);
    row->setStretch(0, 4);
    row->setStretch(1, 4);
    row->setStretch(2, 3);
    row->setAlignment(Qt::AlignBottom);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(row);
}

void ResultCard::showResult(const GameResult& result)
{
    m_result = result;
    setAccessibleName((ResultWords::spokenScore(result) + ' ' + ResultWords::spokenReport(result)).trimmed());
    update();
}

void ResultCard::setScale(qreal scale)
{
    m_scale = scale;
    layout()->setContentsMargins(QMargins(1, 1, 1, 1) * cardPadding(scale));
}

QRectF ResultCard::band(qreal top, qreal height) const
{
    const qreal padding = cardPadding(m_scale);
    const qreal scale = cardTextScale(m_scale);
    return {padding, padding + top * scale, width() - 2 * padding, height * scale};
}

QFont ResultCard::type(qreal pixels, QFont::Weight weight) const
{
    return sized(font(), std::max(11.0, pixels * cardTextScale(m_scale)), weight);
}

void ResultCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawPanel(painter, rect(), palette().button().color(), palette(), 13 * m_scale);
    drawHeadline(painter);
    drawFigures(painter);
    drawStory(painter);
}

void ResultCard::drawHeadline(QPainter& painter) const
{
    const QRectF line = band(0, 24);
    const QString place = ResultWords::place(m_result);
    const QString headline = ResultWords::headline(m_result);
    const bool isBest = m_result.isNewBest();
    const qreal padding = isBest ? line.height() : 0;
    const QFont bold =
        fitted(type(isBest ? 13.5 : 16, QFont::Bold), headline, line.width() * (place.isEmpty() ? 1 : 0.55) - padding);
    const QRectF left(line.topLeft(), QSizeF(QFontMetricsF(bold).horizontalAdvance(headline) + padding, line.height()));
    const QColor gold = m_settings.theme().gold();
    if (isBest)
        drawPanel(painter, left, gold, palette(), left.height() / 2);
    painter.setFont(bold);
    painter.setPen(isBest ? textColourOn(gold) : palette().text().color());
    painter.drawText(left, Qt::AlignCenter | Qt::TextDontClip, headline);

    painter.setPen(palette().placeholderText().color());
    const QRectF right = line.adjusted(left.width() + 6, 0, 0, 0);
    const bool fits = QFontMetricsF(sized(font(), 10)).horizontalAdvance(place) <= right.width();
    drawSqueezed(painter, right, Qt::AlignRight | Qt::AlignVCenter, type(13.5),
                 fits ? place : ResultWords::shortPlace(m_result));
}

void ResultCard::drawFigures(QPainter& painter) const
{
    const QRectF line = band(28, 48);
    const QString caption = ResultWords::accuracyCaption(m_result);
    const qreal right = std::min(line.width() * 0.48, QFontMetricsF(type(12.5)).horizontalAdvance(caption) + 1);
    painter.setPen(palette().placeholderText().color());
    drawSqueezed(painter, band(55, 18).adjusted(line.width() - right, 0, 0, 0), Qt::AlignRight | Qt::AlignVCenter,
                 type(12.5), caption);
    painter.setPen(palette().text().color());
    painter.setFont(type(22, QFont::Bold));
    painter.drawText(band(29, 28), Qt::AlignRight | Qt::AlignVCenter, ResultWords::accuracy(m_result));

    const QString score = Words::points(m_result.game.position.score);
    const QString margin = ResultWords::margin(m_result);
    const qreal room = line.width() - right - 6;
    const QFont small = fitted(m_result.isNewBest() ? type(16, QFont::Bold) : type(13.5), margin, room * 0.45);
    const qreal marginWidth = margin.isEmpty() ? 0 : QFontMetricsF(small).horizontalAdvance(' ' + margin + ' ');
    painter.setFont(fitted(type(40, QFont::ExtraBold), score, room - marginWidth));
    const QPointF baseline(line.left(), band(0, 68).bottom());
    painter.drawText(baseline, score);
    const qreal scoreWidth = QFontMetricsF(painter.font()).horizontalAdvance(score);
    painter.setFont(small);
    painter.setPen(m_result.isNewBest() ? m_settings.theme().good : m_settings.theme().mutedText);
    painter.drawText(baseline + QPointF(scoreWidth + small.pixelSize() * 0.5, 0), margin);
}

void ResultCard::drawStory(QPainter& painter) const
{
    constexpr int flags = Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap;
    constexpr int smallest = 9;
    const QRectF room = band(cardStoryTop, 44);
    const auto fits = [&](const QString& text) {
        return painter.boundingRect(room, flags, text).height() <= room.height();
    };
    painter.setPen(palette().text().color());
    painter.setFont(type(15));
    const QStringList stories = ResultWords::stories(m_result);
    const QString& story = fits(stories.first()) ? stories.first() : stories.last();
    while (!fits(story) && painter.font().pixelSize() > smallest)
        painter.setFont(sized(font(), painter.font().pixelSize() - 1));
    painter.drawText(room, flags, story);
}

} // namespace twenty48::ui
