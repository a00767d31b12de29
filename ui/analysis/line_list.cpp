#include "ui/analysis/line_list.h"

#include "ui/style/paint.h"
#include "ui/words.h"

#include <QMouseEvent>

namespace twenty48::ui {
namespace {

constexpr int rowPadding = 8;
constexpr std::size_t deepestIndent = 4;

} // namespace

LineList::LineList(const Explorer& explorer, const Settings& settings, QWidget* parent)
    : QListWidget(parent), m_explorer(explorer), m_settings(settings)
{
    setAccessibleName(tr("Lines"));
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (const auto line = static_cast<std::size_t>(row); row >= 0 && line != m_explorer.spot().line)
            emit picked(m_explorer.lines().nearestOn(line, m_explorer.spot()));
    });
}

QSize LineList::sizeHint() const
{
    return {em(this) * 14, em(this) * 2 * 4};
}

void LineList::refresh()
{
    const std::size_t lines = m_explorer.lines().lineCount();
    if (static_cast<std::size_t>(count()) != lines) {
        const QSignalBlocker quiet(this);
        clear();
        for (std::size_t line = 0; line < lines; ++line)
            (new QListWidgetItem(this))->setSizeHint({0, em(this) * 2});
        setGains({});
    }
    describe(m_explorer.spot().line);
    setCurrentRow(static_cast<int>(m_explorer.spot().line));
    viewport()->update();
}

void LineList::setGains(Gains gains)
{
    m_gains = std::move(gains);
    m_gains.resize(static_cast<std::size_t>(count()));
    for (std::size_t line = 0; line < m_gains.size(); ++line)
        describe(line);
    viewport()->update();
}

void LineList::pickNeighbour(bool below)
{
    setCurrentRow(std::clamp(currentRow() + (below ? 1 : -1), 0, count() - 1));
}

void LineList::setSlips(std::vector<Slip> slips)
{
    m_slips = std::move(slips);
    viewport()->update();
}

bool LineList::isAt(const Slip& slip, Spot spot) const
{
    const Variations& lines = m_explorer.lines();
    return spot.moves == slip.moves && spot.moves > lines.startOf(spot.line).moves &&
           spot.moves <= lines.endOf(spot.line).moves && lines.positionAt(spot).board == slip.after;
}

void LineList::pickSlip(std::size_t index)
{
    const Slip& slip = m_slips.at(index);
    for (std::size_t line = 0; line < m_explorer.lines().lineCount(); ++line) {
        if (isAt(slip, {line, slip.moves}))
            return emit picked({line, slip.moves - 1});
    }
}

/// An item's text is for screen readers alone.
void LineList::describe(std::size_t line)
{
    const Variations& lines = m_explorer.lines();
    const std::span<const Turn> turns = lines.turnsOf(line);
    const QString start =
        line == 0 ? QString()
                  : tr("%1 at move %2")
                        .arg(Words::direction(turns.front().direction), Words::number(lines.startOf(line).moves + 1));
    item(static_cast<int>(line))->setText(Words::joined({start, remarkOn(line), Words::moveCount(turns.size())}));
}

QString LineList::remarkOn(std::size_t line) const
{
    if (line == 0)
        return m_explorer.lines().turnsOf(0).empty() ? QString() : tr("game");
    const std::optional<double> gain = m_gains[line];
    if (!gain)
        return {};
    if (*gain < 0)
        return Words::loss(-*gain);
    return Words::price(*gain) == Words::price(0) ? Words::price(0) : '+' + Words::price(*gain);
}

QRectF LineList::movesRect(std::size_t line) const
{
    const QRectF row = visualItemRect(item(static_cast<int>(line)));
    const int indent = em(this) * static_cast<int>(std::min(m_explorer.lines().depthOf(line), deepestIndent));
    const int remark = fontMetrics().horizontalAdvance(remarkOn(line));
    return {QPointF(rowPadding + indent, row.top() + 3),
            QPointF(viewport()->width() - 2 * rowPadding - remark - em(this), row.bottom() - 3)};
}

std::vector<LineList::Chip> LineList::chipsOf(std::size_t line) const
{
    const Variations& lines = m_explorer.lines();
    const QRectF area = movesRect(line);
    const std::size_t start = lines.startOf(line).moves;
    const std::size_t end = lines.endOf(line).moves;
    const qreal arrowWidth = em(this) * 1.5;
    const qreal numberWidth = fontMetrics().horizontalAdvance(end == 0 ? tr("Start") : Words::number(end)) + rowPadding;
    const auto fitting = static_cast<std::size_t>(std::max(1.0, (area.width() - numberWidth) / arrowWidth));
    const std::size_t shown = std::min(fitting, end - start);
    const std::size_t middle = lines.nearestOn(line, m_explorer.spot()).moves;
    const std::size_t first = std::clamp(middle - std::min(middle, (shown + 1) / 2), start, end - shown);

    std::vector<Chip> chips{{{line, first},
                             end == 0 ? tr("Start") : Words::number(first + 1),
                             {area.topLeft(), QSizeF(numberWidth, area.height())}}};
    for (std::size_t move = first; move < first + shown; ++move) {
        chips.push_back({{line, move + 1},
                         Words::arrow(lines.turnFrom({line, move})->direction),
                         {chips.back().rect.topRight(), QSizeF(arrowWidth, area.height())}});
    }
    return chips;
}

void LineList::drawRow(QPainter& painter, std::size_t line) const
{
    const Theme& theme = m_settings.theme();
    const QRectF area = movesRect(line);
    const std::vector<Chip> chips = chipsOf(line);
    const bool isCurrent = line == m_explorer.spot().line;
    for (const Chip& chip : chips) {
        const bool isNumber = &chip == &chips.front();
        const bool isInView = chip.spot == m_explorer.spot();
        if (isInView)
            drawPanel(painter, chip.rect, theme.accent, palette(), 5);
        const auto slip = std::ranges::find_if(m_slips, [&](const Slip& each) { return isAt(each, chip.spot); });
        if (!isNumber && slip != m_slips.end())
            painter.fillRect(chip.rect.adjusted(2, chip.rect.height() - 2, -2, 1), theme.gradeColour(slip->grade));
        painter.setPen(isInView ? textColourOn(theme.accent) : isNumber ? theme.mutedText : theme.text);
        drawSqueezed(painter, chip.rect, Qt::AlignCenter,
                     sized(font(), em(this), isCurrent && !isNumber ? QFont::Bold : QFont::Normal), chip.text);
    }
    painter.setFont(font());
    painter.setPen(theme.mutedText);
    if (chips.back().spot != m_explorer.lines().endOf(line))
        painter.drawText(QRectF(chips.back().rect.topRight(), QSizeF(em(this), area.height())), Qt::AlignCenter,
                         QChar(0x2026));
    if (line != 0) {
        const QPointF corner(area.left() - em(this) * 0.65, area.center().y());
        painter.drawPolyline(
            QPolygonF({corner - QPointF(0, em(this) * 0.55), corner, corner + QPointF(em(this) * 0.4, 0)}));
    }
    const bool gains = m_gains[line] > 0;
    drawLabel(painter, QRectF(0, area.top(), viewport()->width() - rowPadding - 4, area.height()),
              Qt::AlignRight | Qt::AlignVCenter, sized(font(), em(this) * 0.9, gains ? QFont::DemiBold : QFont::Normal),
              gains ? theme.good : theme.mutedText, remarkOn(line));
}

void LineList::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    drawPanel(painter, viewport()->rect(), palette().button().color(), palette());
    if (showsFocus(this))
        drawFocusRing(painter, viewport()->rect(), palette().highlight().color());
    for (int row = 0; row < count(); ++row) {
        const QRect place = visualItemRect(item(row));
        if (place.bottom() >= event->rect().top() && place.top() <= event->rect().bottom())
            drawRow(painter, static_cast<std::size_t>(row));
    }
}

void LineList::mousePressEvent(QMouseEvent* event)
{
    const int row = indexAt(QPoint(1, event->pos().y())).row();
    if (row < 0)
        return;
    const auto line = static_cast<std::size_t>(row);
    for (const Chip& chip : chipsOf(line)) {
        if (event->position().x() >= chip.rect.left() && event->position().x() < chip.rect.right()) {
            emit picked(chip.spot);
            return;
        }
    }
    setCurrentRow(row);
}

void LineList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        emit stepRequested(event->key() == Qt::Key_Right);
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        pickNeighbour(event->key() == Qt::Key_Down);
    else
        event->ignore();
}

} // namespace twenty48::ui
