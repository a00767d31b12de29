#include "ui/history/history_page.h"

#include "ui/history/history_delegate.h"
#include "ui/history/rules_choices.h"
#include "ui/widgets/containers.h"

#include <QAction>
#include <QKeyEvent>
#include <QListView>
#include <QScrollBar>

namespace twenty48::ui {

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
    undelete->setShortcuts(QKeySequence::Undo);
    undelete->setShortcutContext(Qt::WidgetShortcut); // Left to `KeyRouter`.
    addAction(undelete);
    connect(undelete, &QAction::triggered, this, &HistoryPage::undeleteRequested);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &HistoryPage::showSelection);
    connect(m_list, &QListView::activated, this,
            [this] { request(selected() && selected()->over ? Request::Replay : Request::Resume); });
}

QLayout* HistoryPage::makeFilters()
{
    using Outcome = HistoryModel::Outcome;
    using Order = HistoryModel::Order;
    m_rules = new Chooser<std::optional<Rules>>(tr("Rules"), {}, this);
    m_outcome = new Chooser<Outcome>(tr("Show"),
                                     {{tr("All games"), Outcome::Any},
                                      {tr("In progress"), Outcome::InProgress},
                                      {tr("Won"), Outcome::Won},
                                      {tr("Finished"), Outcome::Over},
                                      {tr("Unaided"), Outcome::Unaided},
                                      {tr("Daily"), Outcome::Daily}},
                                     this);
    m_order = new Chooser<Order>(tr("Sort by"),
                                 {{tr("Newest"), Order::Newest},
                                  {tr("Oldest"), Order::Oldest},
                                  {tr("Score"), Order::Score},
                                  {tr("Top tile"), Order::TopTile},
                                  {tr("Moves"), Order::Moves},
                                  {tr("Time"), Order::Time}},
                                 this);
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
    m_buttons[Request::Review] = new Button(Icon::Hint, tr("Review"), this);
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
    const int row = m_list->currentIndex().row();
    const int scrolled = m_list->verticalScrollBar()->value();
    Choices<std::optional<Rules>> choices{{tr("All rules"), std::nullopt}};
    for (const auto& [label, rules] : rulesChoices(games, Rules()))
        choices.push_back({label, rules});
    m_rules->setChoices(std::move(choices));
    relist(std::move(games), row, scrolled);
    emit spoke(selected() ? m_list->currentIndex().data().toString() : m_empty->text());
}

void HistoryPage::updateGames(std::vector<GameSummary> games)
{
    relist(std::move(games), m_list->currentIndex().row(), m_list->verticalScrollBar()->value());
}

void HistoryPage::relist(std::vector<GameSummary> games, int rowToSelect, int scrolled)
{
    m_model->setGames(std::move(games));
    applyQuery(rowToSelect);
    m_list->verticalScrollBar()->setValue(scrolled);
}

void HistoryPage::applyQuery(int rowToSelect)
{
    m_model->setQuery({.rules = m_rules->value(), .outcome = m_outcome->value(), .order = m_order->value()});
    const int count = m_model->rowCount();
    setSubtitle(tr("%Ln game(s)", nullptr, count));
    m_empty->setText(m_model->allGames().empty() ? tr("Every game that you play is kept here.")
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
