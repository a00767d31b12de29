#include "ui/history/statistics_page.h"

#include "ui/history/history_page.h"
#include "ui/review/report_words.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

/// One value for each game that has one, scaled so that `top` is 1.
LineChart::Series trendOf(std::span<const GameSummary> games, double top, const Theme& theme,
                          const std::function<std::optional<double>(const GameSummary&)>& valueOf)
{
    constexpr std::size_t mostWithDots = 40;
    LineChart::Series series;
    std::vector<Timestamp> dates;
    for (const GameSummary& game : games) {
        if (const std::optional<double> value = valueOf(game)) {
            series.markers.push_back({series.values.size(), theme.accent});
            series.values.push_back(top > 0 ? static_cast<float>(*value / top) : 0);
            dates.push_back(game.startedAt);
        }
    }
    series.length = series.values.size();
    if (series.length > mostWithDots)
        series.markers.clear();
    if (!dates.empty()) {
        series.startLabel = Words::date(dates.front());
        series.endLabel = Words::date(dates.back());
    }
    return series;
}

/// The lowest tiles have the colour of the page, so their bars borrow another.
QColor barColourOf(Tile tile, const Theme& theme)
{
    return contrastRatio(theme.tileFill(tile), theme.button) < 1.25 ? theme.mutedText : theme.tileFill(tile);
}

} // namespace

StatisticsPage::StatisticsPage(const Settings& settings)
    : TitledPage(tr("Statistics")), m_settings(settings), m_rules(new Chooser<Rules>(tr("Rules"), {}, this))
{
    QVBoxLayout* column = makeColumn();
    auto* csv = new Button(Icon::Export, tr("Export every game as CSV…"), this);
    headerRow()->addWidget(csv);
    column->addLayout(inset(makeRow({m_rules})));
    column->addWidget(makeScroller(makeCharts(), this), 1);
    setFirstFocus(m_rules);

    connect(csv, &Button::clicked, this, &StatisticsPage::csvRequested);
    connect(m_rules, &QComboBox::activated, this, [this] { emit rulesChosen(m_rules->value()); });
    connect(m_withAssisted, &QCheckBox::toggled, this, &StatisticsPage::refresh);
    connect(&settings, &Settings::changed, this, &StatisticsPage::refresh);
}

QWidget* StatisticsPage::makeCharts()
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(margin, 0, margin, 0);
    column->setSpacing(6);
    m_withAssisted = new CheckBox(tr("Count assisted games"), content);
    m_withAssisted->setChecked(true);
    m_best = new StatBox(tr("Best"), content);
    m_assistedBest = new StatBox(tr("Assisted best"), content);
    m_mean = new StatBox(tr("Average"), content);
    m_count = new StatBox(tr("Games finished"), content);
    m_winRate = new StatBox(tr("Win rate"), content);
    m_time = new StatBox(tr("Time"), content);
    m_level = new StatBox(tr("Your level"), content);
    m_recentAccuracy = new StatBox(tr("Recent accuracy"), content);
    m_basis = makeLabel({}, content);
    m_basis->setObjectName("progress");
    m_goal = new GoalCard(m_settings, content);
    column->addWidget(m_withAssisted);
    column->addLayout(makeRow({m_best, m_assistedBest, m_mean}, 6));
    column->addLayout(makeRow({m_count, m_winRate, m_time}, 6));
    column->addLayout(makeStack({makeRow({m_level, m_recentAccuracy}, 6), m_basis, m_goal}, 6));

    const auto addLineChart = [&](const QString& title) {
        auto* chart = new LineChart(title, content);
        chart->setFocusPolicy(Qt::TabFocus);
        column->addWidget(makeCaption(title, content));
        column->addWidget(chart);
        return chart;
    };
    const auto addBarList = [&](const QString& title) {
        auto* bars = new BarList(title, content);
        column->addWidget(m_captions[bars] = makeCaption(title, content));
        column->addWidget(bars);
        return bars;
    };
    m_scores = addLineChart(tr("Score over time"));
    m_reached = addBarList(tr("How often each tile was reached"));
    m_accuracy = addLineChart(tr("Accuracy over time"));
    m_fewestMoves = addBarList(tr("Fewest moves to each tile, unaided"));
    m_fastest = addBarList(tr("Fastest time to each tile, unaided"));
    column->addStretch(1);
    return content;
}

void StatisticsPage::showGames(std::vector<GameSummary> games, const Rules& rules, int dailyStreak)
{
    m_games = std::move(games);
    m_rules->setChoices(rulesChoices(m_games, rules));
    m_rules->setValue(rules);
    setSubtitle(dailyStreak > 0 ? tr("Daily streak: %Ln day(s)", nullptr, dailyStreak) : QString());
    emit rulesChosen(rules);
}

void StatisticsPage::updateGames(std::vector<GameSummary> games)
{
    m_games = std::move(games);
    showTrends(chosenStatistics());
}

Statistics StatisticsPage::chosenStatistics() const
{
    return statisticsOf(m_games, m_rules->value(), m_withAssisted->isChecked());
}

void StatisticsPage::showRecords(const Bests& bests, std::vector<Milestone> fewestMoves, std::vector<Milestone> fastest)
{
    m_best->setValue(Words::points(bests.unaided));
    m_assistedBest->setValue(Words::points(bests.assisted));
    m_moveRecords = std::move(fewestMoves);
    m_timeRecords = std::move(fastest);
    refresh();
}

void StatisticsPage::showProgress(const coach::Progress& progress)
{
    m_progress = progress;
    m_level->setVisible(progress.accuracy.has_value());
    m_recentAccuracy->setVisible(progress.accuracy.has_value());
    m_goal->showGoal(progress.goal);
    if (!progress.accuracy)
        return m_basis->setText(tr("Finish a longer game under these rules, and the coach will show your level here."));
    m_level->setValue(ReportWords::standing(*progress.accuracy));
    m_recentAccuracy->setValue(Words::number(qRound(*progress.accuracy)));
    m_basis->setText(tr("Judged by %Ln recent game(s).", nullptr, static_cast<int>(progress.games)));
}

void StatisticsPage::refresh()
{
    if (m_rules->count() == 0)
        return;
    const Statistics statistics = chosenStatistics();
    m_mean->setValue(Words::points(statistics.meanScore));
    m_count->setValue(Words::number(statistics.games.size()));
    m_winRate->setValue(Words::percent(statistics.winRate));
    m_winRate->setVisible(!m_rules->value().timeLimit); // A sprint is for points.
    m_time->setValue(Words::duration(statistics.timePlayed));
    showProgress(m_progress);
    for (const StatBox* box : {m_best, m_assistedBest, m_mean, m_count, m_winRate, m_time, m_level, m_recentAccuracy}) {
        if (!box->isHidden())
            emit spoke(box->accessibleName() + '.');
    }
    emit spoke((m_basis->text() + ' ' + m_goal->spoken()).trimmed());
    showTrends(statistics);

    std::vector<BarList::Bar> bars;
    bars.reserve(statistics.reached.size());
    for (const Statistics::Reach& reach : statistics.reached)
        bars.push_back({Words::tile(reach.tile), reach.share, Words::percent(reach.share),
                        barColourOf(reach.tile, m_settings.theme())});
    m_reached->setBars(std::move(bars));
    showMilestones();
    for (const auto& [chart, caption] : m_captions) {
        chart->setVisible(!chart->bars().empty());
        caption->setVisible(!chart->bars().empty());
    }
}

void StatisticsPage::showTrends(const Statistics& statistics)
{
    Score top;
    for (const GameSummary& game : statistics.games)
        top = std::max(top, game.position.score);
    LineChart::Series scores =
        trendOf(statistics.games, static_cast<double>(top.points()), m_settings.theme(),
                [](const GameSummary& game) { return static_cast<double>(game.position.score.points()); });
    scores.topLabel = Words::points(top);
    scores.emptyText = tr("Play a game under these rules to see it here.");
    m_scores->setSeries(std::move(scores));

    LineChart::Series accuracy = trendOf(statistics.games, 100, m_settings.theme(), &GameSummary::accuracy);
    accuracy.topLabel = Words::number(100);
    accuracy.emptyText = tr("Review a game to see its accuracy here.");
    m_accuracy->setSeries(std::move(accuracy));
}

void StatisticsPage::showMilestones()
{
    const auto barsOf = [this](std::span<const Milestone> records, auto measure, auto words) {
        constexpr std::size_t mostShown = 7;
        std::vector<BarList::Bar> bars;
        for (const Milestone& record : records.last(std::min(mostShown, records.size()))) {
            bars.push_back({Words::tile(record.tile), measure(record) / std::max(1.0, measure(records.back())),
                            words(record), barColourOf(record.tile, m_settings.theme())});
        }
        return bars;
    };
    m_fewestMoves->setBars(barsOf(
        m_moveRecords, [](const Milestone& record) { return static_cast<double>(record.moves); },
        [](const Milestone& record) { return Words::moveCount(record.moves); }));
    m_fastest->setBars(barsOf(
        m_timeRecords, [](const Milestone& record) { return static_cast<double>(record.time.count()); },
        [](const Milestone& record) { return Words::hundredths(record.time); }));
}

} // namespace twenty48::ui
