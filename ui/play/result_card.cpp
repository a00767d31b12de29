#include "ui/play/result_card.h"

#include "ui/board/tile_art.h"
#include "ui/play/play_bar.h"
#include "ui/play/rival_view.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

constexpr qreal cardTextsHeight = 132;

/// The texts stop shrinking before the rest of the page does.
qreal cardTextScale(qreal scale)
{
    return std::max(scale, 0.76);
}

int cardPadding(qreal scale)
{
    return qRound(scale * (scale < 0.8 ? 11 : 16));
}

} // namespace

int ResultCard::heightFor(qreal scale, int buttonHeight)
{
    return 2 * cardPadding(scale) + qRound(cardTextsHeight * cardTextScale(scale)) + buttonHeight;
}

ResultCard::ResultCard(const Settings& settings, const Actions& actions, QWidget* parent)
    : QFrame(parent),
      m_settings(settings),
      m_undo(new Button(Icon::Undo, actions[Command::Undo]->text(), this)),
      m_keepGoing(new Button(tr("Keep going"), this)),
      m_why(new Button(tr("See why"), this)),
      m_share(new Button(tr("Share"), this)),
      m_again(new Button(tr("Play again"), this)),
      m_nextLevel(new Button({}, this))
{
    m_undo->follow(actions[Command::Undo]);
    m_why->follow(actions[Command::Review]);
    connect(m_again, &Button::clicked, this, [this] {
        if (m_result.isDaily())
            emit newGameRequested();
        else
            emit rematchRequested();
    });
    connect(m_nextLevel, &Button::clicked, this, &ResultCard::nextLevelRequested);
    connect(m_keepGoing, &Button::clicked, this, &ResultCard::keepGoingRequested);
    connect(m_share, &Button::clicked, this, [this, &actions] { popUpShareMenu(actions, m_share); });

    QHBoxLayout* row =
        makeRow({m_undo, m_keepGoing, m_why, m_share, m_again, m_nextLevel, makeMenuButton(actions, this)}, 5);
    row->setAlignment(Qt::AlignBottom);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(row);
    for (QPushButton* button : findChildren<QPushButton*>())
        setOnPanel(*button);
}

void ResultCard::showResult(const GameResult& result)
{
    m_result = result;
    setAccessibleName((ResultWords::spokenScore(result) + ' ' + ResultWords::spokenGoal(result)).trimmed());
    showButtons();
    update();
}

Button& ResultCard::mainButton() const
{
    if (!m_result.game.over)
        return *m_keepGoing;
    return m_result.isDaily() ? *m_share : m_result.nextLevel() ? *m_nextLevel : *m_again;
}

void ResultCard::showButtons()
{
    const bool isOver = m_result.game.over;
    m_again->setText(m_result.isDaily() ? infoOf(Command::NewGame).label()
                     : m_result.race    ? tr("Rematch")
                                        : tr("Play again"));
    const std::optional<Rival> next = m_result.nextLevel();
    m_nextLevel->setText(Words::rival(next.value_or(Rival::None)));
    m_nextLevel->setVisible(next.has_value());
    m_keepGoing->setVisible(!isOver);
    m_undo->setVisible(isOver && !m_result.game.rules.timeLimit && !next);
    for (Button* button : {m_why, m_again})
        button->setVisible(isOver);
    auto* row = static_cast<QBoxLayout*>(layout());
    for (Button* button : {m_keepGoing, m_why, m_share, m_again, m_nextLevel}) {
        const bool isMain = button == &mainButton();
        const bool isIcon = isOver && !isMain && button != m_why && width() < em(this) * (next ? 33 : 29);
        setLook(*button, isMain ? Button::Look::Primary : Button::Look::Plain);
        button->setIcon(isIcon ? lineIcon(button == m_share ? Icon::Export : Icon::Plus) : QIcon());
        button->setShowsLabel(!isIcon);
        row->setStretchFactor(button, isIcon ? 0 : button == m_keepGoing ? 2 : 1);
    }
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
    const Theme& theme = m_settings.theme();
    const bool isWin = (m_result.race ? m_result.race->isWon() : m_result.game.won()) && !m_result.game.isCoachs();
    QPainter painter(this);
    drawPanel(painter, rect(), isWin ? blend(theme.page, theme.gold(), 0.24F) : theme.button, palette(), 13 * m_scale);

    const qreal side = band(0, m_result.game.over ? 66 : 82).height();
    const QRectF emblem(band(0, 0).topLeft(), QSizeF(side, side));
    drawEmblem(painter, emblem);
    const auto beside = [&](qreal top, qreal height) {
        return band(top, height).adjusted(side * 1.22, 0, 0, 0).translated(0, (side - band(0, 66).height()) / 2);
    };
    const auto drawLine = [&](const QRectF& line, const QFont& font, const QColor& colour, const QString& text) {
        drawLabel(painter, line, Qt::AlignVCenter, fitted(font, text, line.width()), colour, text);
    };
    drawLine(beside(2, 38), type(isWin ? 29 : 25, QFont::Bold), theme.text, ResultWords::headline(m_result));
    drawLine(beside(40, 22), type(15), theme.text, ResultWords::detail(m_result));

    if (m_result.race) {
        const QRectF chart = beside(72, 48);
        drawLine(QRectF(emblem.x(), chart.y(), side * 1.15, chart.height()), type(13), theme.mutedText,
                 tr("Your lead"));
        return drawLeads(painter, m_result.race->leads, chart, theme);
    }
    const QString lookBack = ResultWords::lookBack(m_result);
    const QString next = ResultWords::nextGoal(m_result);
    const bool isMet = ResultWords::metGoal(m_result);
    drawLine(band(next.isEmpty() ? 94 : 76, 22), type(15), isMet ? theme.good : theme.text,
             isMet ? QChar(0x2713) + (' ' + lookBack) : lookBack);
    if (!lookBack.isEmpty())
        return drawLine(band(99, 22), type(15, QFont::DemiBold), theme.text, next);
    painter.setFont(type(15, QFont::DemiBold));
    painter.drawText(band(74, 50), Qt::AlignVCenter | Qt::TextWordWrap, next);
}

void ResultCard::drawEmblem(QPainter& painter, const QRectF& box) const
{
    const Tile top = m_result.game.position.board.topTile();
    if (!m_result.game.over || !m_result.isDaily() || Words::medal(top).isEmpty())
        return drawTile(painter, top, box, m_settings.theme(), font());
    constexpr std::array<QRgb, 3> metals{0xf2c230, 0xc9ced6, 0xdb9c66};
    const QColor metal(metals[std::max(Rules().goal.rank() - top.rank(), 0)]);
    const qreal rim = box.width() / 16;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(metal.darker(125), rim));
    painter.setBrush(metal);
    painter.drawEllipse(box.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2));
    drawLabel(painter, box, Qt::AlignCenter, fitted(type(20, QFont::Bold), Words::tile(top), box.width() * 0.72),
              textColourOn(metal), Words::tile(top));
}

} // namespace twenty48::ui
