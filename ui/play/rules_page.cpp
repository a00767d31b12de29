#include "ui/play/rules_page.h"

#include "ui/board/tile_art.h"
#include "ui/play/new_game_page.h"
#include "ui/style/paint.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QKeyEvent>
#include <QSpinBox>

#include <set>

namespace twenty48::ui {

RulesPage::RulesPage(const Rules& rules, bool strict, const Theme& theme)
    : SheetPage(tr("Custom game")), m_lastSize(rules.size)
{
    using namespace std::chrono_literals;
    auto* preview = new QLabel(this);
    preview->setAlignment(Qt::AlignCenter);
    addLabel(preview);
    Choices<Tile> goals;
    for (int rank = tileFour.rank(); rank <= std::max(20, rules.goal.rank()); ++rank)
        goals.push_back({Words::tile(Tile::fromRank(rank)), Tile::fromRank(rank)});

    const Choices<int> sides = numberChoices(Size::minSide, Size::maxSide);
    m_rows = addChooser(tr("Rows"), sides, rules.size.rows);
    m_cols = addChooser(tr("Columns"), sides, rules.size.cols);
    std::set<std::chrono::seconds> limits{30s, 1min, 2min, 3min, 5min, 10min, 15min, 30min, 1h};
    limits.insert(rules.timeLimit.value_or(1min));
    Choices<std::optional<std::chrono::seconds>> lengths{{tr("No limit"), {}}};
    for (const std::chrono::seconds limit : limits)
        lengths.push_back({Words::timeLimit(limit), limit});
    m_timeLimit = addChooser(tr("Time limit"), lengths, rules.timeLimit);
    m_goal = addChooser(tr("Winning tile"), goals, rules.goal);
    m_spawnCount = addChooser(tr("New tiles a move"), numberChoices(1, Rules::maxSpawnCount), rules.spawnCount);
    m_fours = new QSpinBox(this);
    m_fours->setRange(0, 100);
    m_fours->setSingleStep(5);
    m_fours->setValue(rules.foursPercent);
    m_fours->setAccessibleName(tr("Percent of new tiles that are 4"));
    addField(m_fours->accessibleName(), m_fours);
    m_scoring = addChooser<Scoring>(tr("A merge scores"),
                                    {{tr("Its value"), Scoring::Sum}, {tr("5 points"), Scoring::Flat}}, rules.scoring);
    m_strict = new CheckBox(tr("Strict: no undo, hints or autoplay"), this);
    m_strict->setChecked(strict);
    addControl(m_strict);
    addNote(tr("Each set of rules has its own game in progress and its own best."));

    auto* play = new Button(tr("Play"), this, Button::Look::Primary);
    setFooter(makeRow({play}));
    connect(play, &Button::clicked, this, &RulesPage::choose);

    const auto showPreview = [this, preview, &theme] {
        const QSize size = QSize(14, 8) * em(this);
        QPixmap picture(size * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawThumbnail(painter, sampleBoard(chosenRules()), QRect({}, size), theme);
        painter.end();
        preview->setPixmap(picture);
        preview->setAccessibleName(Words::rules(chosenRules()));
    };
    showPreview();

    // The goal follows the size until the player picks one.
    for (const QComboBox* side : {m_rows, m_cols}) {
        connect(side, &QComboBox::currentIndexChanged, this, [this, showPreview] {
            const Rules now = chosenRules();
            if (now.goal == defaultGoal(std::exchange(m_lastSize, now.size)))
                m_goal->setValue(defaultGoal(now.size));
            showPreview();
        });
    }
}

Rules RulesPage::chosenRules() const
{
    return {.size = {m_rows->value(), m_cols->value()},
            .foursPercent = m_fours->value(),
            .spawnCount = m_spawnCount->value(),
            .scoring = m_scoring->value(),
            .goal = m_goal->value(),
            .timeLimit = m_timeLimit->value()};
}

void RulesPage::choose()
{
    m_fours->interpretText();
    emit chosen(chosenRules(), m_strict->isChecked());
}

void RulesPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose();
    else
        SheetPage::keyPressEvent(event);
}

} // namespace twenty48::ui
