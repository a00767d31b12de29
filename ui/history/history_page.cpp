#include "ui/history/history_page.h"

#include "ui/board/tile_art.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QAction>
#include <QKeyEvent>
#include <QListView>
#include <QScrollBar>

#include <map>

namespace twenty48::ui {
namespace {

void drawTileChip(QPainter& painter, Tile tile, QRectF line, const Theme& theme)
{
    const QString text = Words::tile(tile);
    line.setWidth(painter.fontMetrics().horizontalAdvance(text) + 12);
    drawPanel(painter, line, theme.tileFill(tile), theme.palette(), 4);
    painter.setPen(textColourOn(theme.tileFill(tile)));
    painter.drawText(line, Qt::AlignCenter, text);
}

/// Draws one game of the history: its board in small, its score, and two lines about it.
class HistoryDelegate : public QAbstractItemDelegate {
public:
    HistoryDelegate(const Settings& settings, const HistoryModel& model, QObject* parent)
        : QAbstractItemDelegate(parent), m_settings(settings), m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, qRound(em(option.widget) * 4.3) + 22};
    }

private:
    const Settings& m_settings;
    const HistoryModel& m_model;
};

void HistoryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const GameSummary& game = m_model.gameAt(index.row());
    const Theme& theme = m_settings.theme();
    const qreal unit = em(option.widget);
    const QRectF card = QRectF(option.rect).adjusted(0, 0, 0, -6);
    painter->save();
    drawPanel(*painter, card,
              emphasised(theme.button, theme.mutedText, option.state & QStyle::State_MouseOver ? 0.06F : 0),
              option.palette);
    if (option.state & QStyle::State_Selected)
        drawFocusRing(*painter, card, showsFocus(option.widget) ? theme.text : theme.accent);
    const qreal side = card.height() - 16;
    drawThumbnail(*painter, game.isAgainstClock() ? Board(game.rules.size) : game.position.board,
                  QRectF(card.x() + 8, card.y() + 8, side, side), theme);

    QRectF line(card.x() + side + 20, card.y() + 8, card.width() - side - 32, unit * 1.7);
    const QString score = Words::points(game.position.score);
    drawLabel(*painter, line, Qt::AlignVCenter,
              fitted(sized(option.font, unit * 1.3, QFont::Bold), score, line.width() / 2), theme.text, score);
    const QRectF chipLine =
        line.adjusted(painter->fontMetrics().horizontalAdvance(score) + 8, unit * 0.2, 0, -unit * 0.2);
    painter->setFont(sized(option.font, unit * 0.85, QFont::DemiBold));
    const Tile topTile = game.position.board.topTile();
    const QString outcome = HistoryModel::outcomeOf(game);
    if (painter->fontMetrics().horizontalAdvance(outcome + Words::tile(topTile)) + 18 < chipLine.width()) {
        painter->setPen(!game.over ? theme.accent : game.won() ? theme.good : theme.mutedText);
        painter->drawText(line, Qt::AlignVCenter | Qt::AlignRight, outcome);
    }
    drawTileChip(*painter, topTile, chipLine, theme);

    painter->setFont(sized(option.font, unit * (line.width() < unit * 18 ? 0.78 : 0.9)));
    painter->setPen(theme.mutedText);
    for (const QString& text : {HistoryModel::kindOf(game), HistoryModel::lengthOf(game)}) {
        line = QRectF(line.bottomLeft(), QSizeF(line.width(), unit * 1.3));
        painter->drawText(line, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, qRound(line.width())));
    }
    painter->restore();
}

} // namespace

Choices<Rules> rulesChoices(std::span<const GameSummary> games, const Rules& always)
{
    std::map<Rules, int> counts{{always, 0}};
    for (const GameSummary& game : games)
        ++counts[game.rules];
    Choices<Rules> choices;
    for (const auto& [rules, count] : counts)
        choices.push_back({Words::rules(rules), rules});
    std::ranges::stable_sort(choices, std::greater(),
                             [&](const Choice<Rules>& choice) { return counts[choice.value]; });
    return choices;
}

void HistoryModel::setGames(std::vector<GameSummary> games)
{
    beginResetModel();
    m_games = std::move(games);
    endResetModel();
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_games.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const GameSummary& game = gameAt(index.row());
    return Words::joined({tr("Score %1").arg(Words::points(game.position.score)),
                          tr("top tile %1").arg(Words::tile(game.position.board.topTile())), outcomeOf(game),
                          kindOf(game), lengthOf(game)});
}

QString HistoryModel::outcomeOf(const GameSummary& game)
{
    return !game.over            ? tr("In progress")
           : game.won()          ? tr("Won")
           : game.ranOutOfTime() ? tr("Time is up")
                                 : tr("Game over");
}

QString HistoryModel::kindOf(const GameSummary& game)
{
    const QString accuracy = game.accuracy ? tr("accuracy %1").arg(qRound(*game.accuracy)) : QString();
    return Words::joined(QStringList{Words::rules(game.rules)} + Words::tags(game) << accuracy);
}

QString HistoryModel::lengthOf(const GameSummary& game)
{
    return Words::joined(
        {Words::dateAndTime(game.playedAt), Words::moveCount(game.moves), Words::duration(game.facts.timePlayed)});
}

HistoryPage::HistoryPage(const Settings& settings) : TitledPage(tr("History")), m_model(new HistoryModel(this))
{
    QVBoxLayout* column = makeColumn();
    auto* statistics = new Button(tr("Statistics"), this);
    headerRow()->addWidget(statistics);
    connect(statistics, &Button::clicked, this, &HistoryPage::statisticsRequested);
    column->addLayout(inset(makeFilters()));

    m_list = new QListView(this);
    m_list->setAccessibleName(tr("Games"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new HistoryDelegate(settings, *m_model, this));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_empty = makeLabel({}, this, QPalette::PlaceholderText);
    m_empty->setAlignment(Qt::AlignCenter);
    column->addLayout(inset(makeRow({m_list, m_empty})), 1);
    column->addLayout(inset(makeButtons()));

    auto* undelete = new QAction(this);
    const auto takeKeys = [undelete, &settings] { undelete->setShortcuts(settings.keymap().keysFor(Command::Undo)); };
    takeKeys();
    connect(&settings, &Settings::changed, this, takeKeys);
    undelete->setShortcutContext(Qt::WidgetShortcut); // Left to `KeyRouter`.
    addAction(undelete);
    connect(undelete, &QAction::triggered, this, &HistoryPage::undeleteRequested);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &HistoryPage::showSelection);
    connect(m_list, &QListView::activated, this,
            [this] { request(selected() && selected()->over ? Request::Replay : Request::Resume); });
}

QLayout* HistoryPage::makeFilters()
{
    using Listed = const GameSummary&;
    m_rules = new Chooser<std::optional<Rules>>(tr("Rules"), {}, this);
    const Choices<Filter> filters{{tr("All games"), [](Listed) { return true; }},
                                  {tr("In progress"), [](Listed game) { return !game.over; }},
                                  {tr("Won"), [](Listed game) { return game.won(); }},
                                  {tr("Finished"), [](Listed game) { return game.over; }},
                                  {tr("Unaided"), [](Listed game) { return !game.facts.assisted(); }},
                                  {tr("Daily"), [](Listed game) { return game.day.has_value(); }}};
    const Choices<SortKey> orders{
        {tr("Newest"), [](Listed game) -> qint64 { return game.playedAt.time_since_epoch().count(); }},
        {tr("Oldest"), [](Listed game) -> qint64 { return -game.playedAt.time_since_epoch().count(); }},
        {tr("Score"), [](Listed game) { return static_cast<qint64>(game.position.score.points()); }},
        {tr("Top tile"), [](Listed game) -> qint64 { return game.position.board.topTile().rank(); }},
        {tr("Moves"), [](Listed game) { return static_cast<qint64>(game.moves); }},
        {tr("Time"), [](Listed game) -> qint64 { return game.facts.timePlayed.count(); }}};
    m_outcome = new Chooser<Filter>(tr("Show"), filters, this);
    m_order = new Chooser<SortKey>(tr("Sort by"), orders, this);
    for (QComboBox* chooser : std::initializer_list<QComboBox*>{m_rules, m_outcome, m_order}) {
        chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(chooser, &QComboBox::currentIndexChanged, this, [this] { applyQuery(0); });
    }
    return makeRow({m_rules, m_outcome, m_order}, 6);
}

QLayout* HistoryPage::makeButtons()
{
    m_buttons[Request::Resume] = new Button(tr("Resume"), this, Button::Look::Primary);
    m_buttons[Request::Replay] = new Button(Icon::Play, tr("Replay"), this);
    m_buttons[Request::Review] = new Button(Icon::Check, tr("Review"), this);
    m_buttons[Request::Export] = new Button(Icon::Export, tr("Save as a file…"), this);
    m_buttons[Request::Delete] = new Button(Icon::Delete, tr("Delete"), this);
    for (const auto& [what, button] : m_buttons)
        connect(button, &Button::clicked, this, [this, wanted = what] { request(wanted); });
    return makeRow({m_buttons[Request::Resume], m_buttons[Request::Replay], m_buttons[Request::Review], nullptr,
                    m_buttons[Request::Export], m_buttons[Request::Delete]},
                   6);
}

void HistoryPage::showGames(std::vector<GameSummary> games)
{
    Choices<std::optional<Rules>> choices{{tr("All rules"), std::nullopt}};
    for (const auto& [label, rules] : rulesChoices(games, Rules()))
        choices.push_back({label, rules});
    m_rules->setChoices(std::move(choices));
    updateGames(std::move(games));
    emit spoke(selected() ? m_list->currentIndex().data().toString() : m_empty->text());
}

void HistoryPage::updateGames(std::vector<GameSummary> games)
{
    const int scrolled = m_list->verticalScrollBar()->value();
    m_games = std::move(games);
    applyQuery(m_list->currentIndex().row());
    m_list->verticalScrollBar()->setValue(scrolled);
}

void HistoryPage::applyQuery(int rowToSelect)
{
    std::vector<GameSummary> listed;
    std::ranges::copy_if(m_games, std::back_inserter(listed), [this](const GameSummary& game) {
        return game.rules == m_rules->value().value_or(game.rules) && m_outcome->value()(game);
    });
    std::ranges::sort(listed, std::greater(), [keyOf = m_order->value()](const GameSummary& game) {
        return std::tuple(keyOf(game), game.position.score, game.id);
    });
    m_model->setGames(std::move(listed));
    const int count = m_model->rowCount();
    setSubtitle(tr("%Ln game(s)", nullptr, count));
    m_empty->setText(m_games.empty() ? tr("Every game that you play is kept here.")
                                     : tr("No game matches these filters."));
    m_empty->setVisible(count == 0);
    m_list->setVisible(count > 0);
    setFirstFocus(count > 0 ? static_cast<QWidget*>(m_list) : m_outcome);
    m_list->setCurrentIndex(m_model->index(std::min(std::max(rowToSelect, 0), count - 1)));
    showSelection();
}

const GameSummary* HistoryPage::selected() const
{
    return m_list->currentIndex().isValid() ? &m_model->gameAt(m_list->currentIndex().row()) : nullptr;
}

void HistoryPage::showSelection()
{
    const GameSummary* game = selected();
    for (const auto& [what, button] : m_buttons) {
        const bool needsMoves = what == Request::Replay || what == Request::Review;
        button->setEnabled(game && (game->moves > 0 || !needsMoves));
    }
    m_buttons[Request::Resume]->setText(game && game->over ? tr("Open") : tr("Resume"));
}

void HistoryPage::request(Request what)
{
    if (selected() && m_buttons[what]->isEnabled())
        emit requested(what, GameId{selected()->id});
}

bool HistoryPage::analyse()
{
    if (selected())
        emit requested(Request::Analyse, GameId{selected()->id});
    return selected() != nullptr;
}

void HistoryPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Delete)
        TitledPage::keyPressEvent(event);
    else if (m_deleteKey.isNewPress(*event))
        request(Request::Delete);
}

void HistoryPage::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete)
        m_deleteKey.isNewPress(*event);
}

void HistoryPage::resizeEvent(QResizeEvent* event)
{
    TitledPage::resizeEvent(event);
    for (const Request what : {Request::Replay, Request::Review})
        m_buttons[what]->setShowsLabel(width() >= 480);
}

} // namespace twenty48::ui
