#include "ui/play/new_game_page.h"

#include "engine/game.h"
#include "ui/board/tile_art.h"
#include "ui/style/paint.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QKeyEvent>

namespace twenty48::ui {
namespace {

constexpr int cardsInARow = 3;

class GameCard : public Button {
public:
    GameCard(const NewGamePage::Card& card, const Settings& settings, QWidget* parent)
        : Button(card.title, parent, Look::Choice), m_card(card), m_settings(settings)
    {
        setShowsLabel(false);
        setAccessibleDescription(card.note);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &Button::clicked, this, card.choose);
    }

    QSize sizeHint() const override { return {em(this) * 8, em(this) * 21 / 2}; }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        Button::paintEvent(event);
        QPainter painter(this);
        const int unit = em(this);
        const QRectF inside = QRectF(rect()).adjusted(8, unit, -8, -unit * 0.6);
        drawThumbnail(painter, m_card.picture, inside.adjusted(0, 0, 0, -unit * 3.4), m_settings.theme());
        const QRectF line(inside.x(), inside.bottom() - unit * 2.9, inside.width(), unit * 1.5);
        drawLabel(painter, line, Qt::AlignCenter,
                  fitted(sized(font(), unit * 1.1, QFont::Bold), m_card.title, line.width()), palette().text().color(),
                  m_card.title);
        painter.setPen(palette().placeholderText().color());
        drawSqueezed(painter, line.translated(0, unit * 1.4), Qt::AlignCenter, sized(font(), unit * 0.9), m_card.note);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() < Qt::Key_Left || event->key() > Qt::Key_Down)
            return Button::keyPressEvent(event);
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        const bool isVertical = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
        for (int step = 0; step < (isVertical ? cardsInARow : 1); ++step)
            focusNextPrevChild(event->key() == Qt::Key_Right || event->key() == Qt::Key_Down);
    }

private:
    NewGamePage::Card m_card;
    const Settings& m_settings;
};

} // namespace

Board sampleBoard(const Rules& rules)
{
    Game game(Setup::dealt(rules, Seed{2048}));
    for (int move = 0; move < rules.size.cellCount() * 6 && game.board().emptyCount() * 3 > rules.size.cellCount();
         ++move)
        game.play(std::array{Direction::Left, Direction::Down, Direction::Right, Direction::Down}[move % 4]);
    return game.board();
}

NewGamePage::NewGamePage(const std::vector<Card>& cards, Settings& settings, const Actions& actions)
    : SheetPage(actions[Command::NewGame]->text())
{
    Choices<std::optional<Rival>> rivals{{tr("Your best, in sprints only"), {}},
                                         {Words::rival(Rival::None), Rival::None},
                                         {tr("Your best, in any game"), Rival::Best}};
    for (const Rival level : rivalLevels)
        rivals.push_back({tr("Computer, level %1").arg(levelNumberOf(level)), level});
    auto* rival = addChooser(tr("Rival"), rivals, settings.preferences().rival);
    connect(rival, &QComboBox::currentIndexChanged, this,
            [&settings, rival] { settings.set(&Preferences::rival, rival->value()); });

    auto* sheet = new QWidget(this);
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    for (int index = 0; const Card& card : cards) {
        const bool isAlone = index % cardsInARow == 0 && &card == &cards.back();
        grid->addWidget(new GameCard(card, settings, sheet), index / cardsInARow, index % cardsInARow * 2, 1,
                        isAlone ? 2 * cardsInARow : 2);
        ++index;
    }
    const int firstRow = grid->rowCount();
    for (int index = 0;
         const Command command : {Command::DailyHome, Command::SetUpPosition, Command::Open, Command::Paste}) {
        auto* button = new Button(actions[command]->text(), sheet);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->follow(actions[command]);
        grid->addWidget(button, firstRow + index / 2, index % 2 * cardsInARow, 1, cardsInARow);
        ++index;
    }
    addControl(sheet);
    setFirstFocus(grid->itemAt(0)->widget());
}

} // namespace twenty48::ui
