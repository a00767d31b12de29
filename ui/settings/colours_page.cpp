#include "ui/settings/colours_page.h"

#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/words.h"

#include <QColorDialog>

namespace twenty48::ui {
namespace {

class PaletteButton : public Button {
public:
    PaletteButton(const QString& name, TileSet palette, Settings& settings, QWidget* parent)
        : Button(name, parent, Look::Choice), m_palette(palette)
    {
        setShowsLabel(false);
        setCheckable(true);
        setAutoExclusive(true);
        setChecked(settings.preferences().palette == palette);
        setEnabled(settings.theme().takesPalettes());
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(em(this) * 4);
        connect(this, &Button::clicked, this, [&settings, palette] { settings.set(&Preferences::palette, palette); });
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        Button::paintEvent(event);
        const int count = Rules().goal.rank();
        const Theme theme = Theme::of(ThemeId::Light).withTiles(m_palette);
        const QRectF inside = QRectF(rect()).adjusted(10, 4, -10, -9);
        const QSizeF swatch(inside.width() / count, inside.height() * 0.45);
        QPainter painter(this);
        drawSqueezed(painter, inside.adjusted(0, 0, 0, -swatch.height()), Qt::AlignVCenter,
                     sized(font(), em(this), QFont::DemiBold), text());
        for (int index = 0; index < count; ++index) {
            const QRectF place(inside.bottomLeft() + QPointF(index * swatch.width(), -swatch.height()), swatch);
            drawPanel(painter, place.adjusted(0, 0, -1, 0), theme.tileFill(Tile::fromRank(index + 1)), palette(), 3);
        }
    }

private:
    TileSet m_palette;
};

} // namespace

ColoursPage::ColoursPage(Settings& settings)
    : SheetPage(tr("Tile colours")),
      m_settings(settings),
      m_preview(new BoardView(settings, this)),
      m_reset(new Button(tr("Reset"), this)),
      m_resetAll(new Button(tr("Reset all"), this))
{
    m_preview->setFixedHeight(em(this) * 19);
    addControl(m_preview);
    addPalettes();

    Choices<Tile> tiles;
    for (int rank = 1; rank <= Tile::maxRank; ++rank)
        tiles.push_back({Words::tile(Tile::fromRank(rank)), Tile::fromRank(rank)});
    m_tile = addChooser(tr("Your own colour for"), tiles, tileTwo);
    auto* change = new Button(tr("Change…"), this);
    auto* buttons = new QWidget(this);
    buttons->setLayout(makeRow({change, m_reset, m_resetAll}));
    addControl(buttons);

    connect(m_preview, &BoardView::cellPressed, this,
            [this](Cell cell) { m_tile->setValue(m_preview->board()[cell]); });
    connect(m_tile, &QComboBox::currentIndexChanged, this, &ColoursPage::refresh);
    connect(&settings, &Settings::changed, this, &ColoursPage::refresh);
    connect(change, &Button::clicked, this, &ColoursPage::askForColour);
    connect(m_resetAll, &Button::clicked, this, [this] { m_settings.set(&Preferences::tileColours, {}); });
    connect(m_reset, &Button::clicked, this, [this] {
        TileColours colours = m_settings.preferences().tileColours;
        colours.erase(m_tile->value());
        m_settings.set(&Preferences::tileColours, colours);
    });
    refresh();
}

void ColoursPage::addPalettes()
{
    const std::array<QString, allPalettes.size()> names{tr("Spectrum"), tr("Warm"),   tr("Sea"),
                                                        tr("Forest"),   tr("Sweets"), tr("Neon")};
    auto* sheet = new QWidget(this);
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    for (int index = 0; index < std::ssize(names); ++index)
        grid->addWidget(new PaletteButton(names[index], allPalettes[index], m_settings, sheet), index / 2, index % 2);
    addControl(sheet);
    if (!m_settings.theme().takesPalettes())
        addNote(tr("This theme keeps its own tiles. The palettes are for the light and dark themes."));
}

void ColoursPage::askForColour()
{
    const Tile tile = m_tile->value();
    auto* dialog = new QColorDialog(m_settings.theme().tileFill(tile), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this, tile](const QColor& colour) {
        TileColours colours = m_settings.preferences().tileColours;
        colours[tile] = colour.rgb();
        m_settings.set(&Preferences::tileColours, colours);
    });
    dialog->open();
}

void ColoursPage::refresh()
{
    // The sixteen tiles that the chosen one is among.
    Board board;
    const int count = board.size().cellCount();
    const int chosen = m_tile->value().rank();
    const int first = std::min((chosen - 1) / count * count, Tile::maxRank - count) + 1;
    for (int index = 0; index < count; ++index)
        board.tiles()[index] = Tile::fromRank(first + index);
    m_preview->showBoard(board, Tile::fromRank(Tile::maxRank));
    m_preview->setMarks({.ringed = {board.size().cellAt(chosen - first)}, .ringTone = BoardMarks::Tone::Good});
    m_reset->setEnabled(m_settings.preferences().tileColours.contains(m_tile->value()));
    m_resetAll->setEnabled(!m_settings.preferences().tileColours.empty());
}

} // namespace twenty48::ui
