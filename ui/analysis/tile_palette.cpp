#include "ui/analysis/tile_palette.h"

#include "ui/board/board_speech.h"
#include "ui/board/tile_art.h"
#include "ui/style/paint.h"
#include "ui/widgets/button.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace twenty48::ui {
namespace {

void drawValue(QPainter& painter, const QRectF& face, Tile tile, const Theme& theme, const QWidget& button)
{
    const QColor fill = theme.tileFill(tile);
    drawPanel(painter, face.adjusted(-0.7, -0.7, 0.7, 0.7), blend(theme.page, theme.text, 0.2F), button.palette(), 5.5);
    drawPanel(painter, face, fill, button.palette(), 5);
    if (tile.isEmpty())
        return drawIcon(painter, Icon::Close, face.adjusted(0, 4, 0, -4), textColourOn(fill));
    const QString label = labelFor(tile, face.width(), button.font()).text;
    painter.setFont(fitted(sized(button.font(), em(&button), QFont::Bold), label, face.width() - 4));
    painter.setPen(textColourOn(fill));
    painter.drawText(face, Qt::AlignCenter, label);
}

Button* makeValueButton(Tile tile, const Settings& settings, QWidget* parent)
{
    auto* button = new Button(BoardSpeech::tile(tile), parent, Button::Look::Choice);
    button->setIcon(paintedIcon([tile, &settings, button](QPainter& painter, const QRectF& face) {
        drawValue(painter, face, tile, settings.theme(), *button);
    }));
    button->setFlat(true);
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

} // namespace

TilePalette::TilePalette(Tile least, Tile most, const Settings& settings, QWidget* parent)
    : QWidget(parent), m_buttons(new QButtonGroup(this)), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    for (int rank = least.rank(); rank <= most.rank(); ++rank)
        m_buttons->addButton(makeValueButton(Tile::fromRank(rank), settings, this), rank);
    m_buttons->button(tileTwo.rank())->setChecked(true);
    setRoomy(false);
}

void TilePalette::setRoomy(bool roomy)
{
    const int columns = roomy ? 6 : 9;
    int place = 0;
    for (QAbstractButton* button : m_buttons->buttons()) {
        button->setFixedHeight(em(this) * (roomy ? 8 : 5) / 2);
        m_grid->removeWidget(button);
        m_grid->addWidget(button, place / columns, place % columns);
        ++place;
    }
}

Tile TilePalette::picked() const
{
    return Tile::fromRank(m_buttons->checkedId());
}

} // namespace twenty48::ui
