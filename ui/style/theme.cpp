#include "ui/style/theme.h"

#include <cmath>

namespace twenty48::ui {
namespace {

/// From 262144 up, in every theme. Each is far from the 17 tiles below it, and from the next for colour-blind eyes too.
constexpr auto giantTiles =
    std::to_array<QRgb>({0x03b270, 0x637209, 0xf65ebf, 0x96605d, 0xf5a057, 0x51080d, 0xc02823, 0xcf80f7, 0x1a2b8f,
                         0x119fe6, 0x87198e, 0xd4be2c, 0x17788b, 0xb6aafa, 0x20552f, 0xb3fa7a, 0x00fdfe, 0xf7fbc2,
                         0x18072e, 0x1e8305, 0xf85ea4, 0x06faad, 0x866019, 0xf1a9a6, 0x780b25, 0xf97c42, 0x1157c8,
                         0x79526c, 0x6bb685, 0xf3cc3e, 0x1cb9ee, 0x720b6f, 0x02311c, 0xd8a9f8, 0xbae95d, 0x0c607f,
                         0xf8ecae, 0x0c5f08, 0xcb0671, 0x12093d, 0x806803, 0xf78d99, 0x810812, 0xe7792a, 0x0a6be2});
static_assert(std::tuple_size_v<decltype(Theme::tiles)> + giantTiles.size() == Tile::maxRank);

/// In the order of `TileSet`, after the first, which is each theme's own.
// clang-format off
constexpr std::array<decltype(Theme::tiles), allPalettes.size() - 1> paletteTiles{{
    {0xf6ece0, 0xead8a9, 0xf3b37d, 0xf6915a, 0xfb6d57, 0xd83b1f, 0xf6e59a, 0xdfcb5e, 0xf0b440,
     0xbd7f0b, 0xffcf06, 0x3c3a32, 0x5c2f52, 0x1a4a54, 0xa9ad62, 0x2b2f6b, 0x14110f},
    {0xeaf7f9, 0x9ee0de, 0x58bde3, 0x2b83c9, 0x1e4fa8, 0x16285c, 0x0b6a70, 0x21ad8e, 0xa9e69a,
     0xf3d9a4, 0xff8a65, 0xe04f5f, 0x8c2a6b, 0x6a4abf, 0xceb8e5, 0x4c5d6b, 0x0b1420},
    {0xf4f5df, 0xcfe39a, 0x8fc555, 0x45983f, 0x1c5f37, 0x0f3b45, 0x6b4423, 0xb3732e, 0xe2b767,
     0xd86136, 0xf8cd1c, 0x8d2138, 0x5a3a7a, 0x3f73a6, 0x9fd1c9, 0xe9a9b8, 0x1a1c14},
    {0xfff3f0, 0xffc2d6, 0xffbb8a, 0xfbe97f, 0xa6eba0, 0x7fdde8, 0x93aefc, 0xd09df6, 0xf473ab,
     0xf2645a, 0xffc21f, 0x1bb797, 0x2d7ed6, 0x7a3fc4, 0xa01a5e, 0x5d3826, 0x221a33},
    {0x5b6688, 0x2f3f9e, 0x2b74ff, 0x00c8f0, 0x00e7a1, 0x8cf52b, 0xffe93b, 0xff9a1f, 0xff3d4f,
     0xff2ec3, 0xffffff, 0xa43dff, 0x46006e, 0x004f51, 0x7e1033, 0xd1cbfe, 0x0a0a14},
}};
// clang-format on

constexpr double readableContrast = 4.5;

double luminance(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

} // namespace

const Theme& Theme::of(ThemeId id)
{
    // clang-format off
    static const std::array<Theme, allThemes.size()> themes{{
        {.id = ThemeId::Light,
         .page = 0xfaf7f0, .text = 0x4a3f35, .mutedText = 0x665b50, .board = 0xbfb2a4, .emptyCell = 0xd3c8bb,
         .button = 0xeee7db, .accent = 0x6f5844, .outline = Qt::transparent,
         .good = 0x17703c, .doubtful = 0x755d00, .poor = 0x9c4700, .bad = 0xb3261e,
         .tiles = {0xf3ebdf, 0xefd9a9, 0xf7b46a, 0xf28749, 0xcc4128, 0x9e2149, 0x8a3ba0, 0x5548c8, 0x1a6fbd,
                   0x0b7d73, 0xf7c81e, 0x8ccf4d, 0x24452f, 0x1f2c54, 0xf4a6c6, 0x86d8f0, 0x17141a}},
        {.id = ThemeId::Dark,
         .page = 0x1b1a1f, .text = 0xeee9e2, .mutedText = 0xaaa5b0, .board = 0x2c2a32, .emptyCell = 0x38353f,
         .button = 0x2c2a32, .accent = 0xf7c81e, .outline = Qt::transparent,
         .good = 0x5ad18a, .doubtful = 0xe5cf6a, .poor = 0xf7a14a, .bad = 0xff8577,
         .tiles = {0xcfc6b9, 0xd6bb84, 0xeea95e, 0xf28749, 0xcc4128, 0xa8254f, 0x8a3ba0, 0x5548c8, 0x1a6fbd,
                   0x0b7d73, 0xf7c81e, 0x8ccf4d, 0x24452f, 0x1f2c54, 0xf4a6c6, 0x86d8f0, 0x17141a}},
        {.id = ThemeId::HighContrast,
         .page = Qt::black, .text = 0xffffff, .mutedText = 0xe6e6e6, .board = Qt::black, .emptyCell = Qt::black,
         .button = 0x101010, .accent = 0xffe600, .outline = 0xb0b0b0,
         .good = 0x4dff88, .doubtful = 0xffe600, .poor = 0xffb040, .bad = 0xff9090,
         .tiles = {0xffffff, 0x8fe3ff, 0xffc266, 0x0033cc, 0x7dff7d, 0xa30000, 0xffb3f0, 0x005c2e, 0xd2c4ff,
                   0x6a00b0, 0xffe600, 0x004f66, 0xffc9b3, 0x5c3a00, 0x99ffe6, 0x80004d, 0x333333}},
        // Neighbours differ in lightness, or as blue from orange, which every kind of colour blindness keeps.
        {.id = ThemeId::ColourBlind,
         .page = 0xf7f7f5, .text = 0x2b2f36, .mutedText = 0x555b64, .board = 0x9ba1aa, .emptyCell = 0xb4b9c0,
         .button = 0xe6e8eb, .accent = 0x0b5394, .outline = Qt::transparent,
         .good = 0x0b5fa5, .doubtful = 0x6b5d00, .poor = 0x964b00, .bad = 0x8c1d40,
         .tiles = {0xfffaf0, 0x7cc0f0, 0xe69f00, 0x0b5fa5, 0xf3ea6b, 0xa33b00, 0x8fe0cc, 0x4b2a85, 0xf2a7c9,
                   0x005a48, 0xffc20a, 0x16204a, 0xc7b8ff, 0x5c3a00, 0xb9e88a, 0x7a1550, 0xe8e8e8}},
    }};
    // clang-format on
    return *std::ranges::find(themes, id, &Theme::id);
}

Theme Theme::withTiles(TileSet palette, const TileColours& own) const
{
    Theme theme = of(id);
    if (takesPalettes() && palette != TileSet::Spectrum)
        theme.tiles = paletteTiles[static_cast<std::size_t>(palette) - 1];
    theme.ownTiles = own;
    return theme;
}

Theme Theme::inColours(const ContrastColours& colours) const
{
    Theme theme = *this;
    theme.page = theme.board = theme.emptyCell = theme.button = colours.page;
    theme.text = theme.mutedText = theme.outline = colours.text;
    const auto readable = [&](const QColor& ink) {
        return contrastRatio(ink, colours.page) >= readableContrast ? ink : colours.text;
    };
    theme.accent = readable(colours.accent);
    const Theme& inks = luminance(colours.page) > luminance(colours.text) ? of(ThemeId::Light) : *this;
    for (QColor Theme::* ink : {&Theme::good, &Theme::doubtful, &Theme::poor, &Theme::bad})
        theme.*ink = readable(inks.*ink);
    return theme;
}

QColor Theme::tileFill(Tile tile) const
{
    if (tile.isEmpty())
        return emptyCell;
    if (const auto own = ownTiles.find(tile); own != ownTiles.end())
        return own->second;
    const auto index = static_cast<std::size_t>(tile.rank() - 1);
    return index < tiles.size() ? tiles[index] : giantTiles[index - tiles.size()];
}

QColor Theme::gradeColour(coach::Grade grade) const
{
    switch (grade) {
    case coach::Grade::Best:
    case coach::Grade::Good:
        return good;
    case coach::Grade::Inaccuracy:
        return doubtful;
    case coach::Grade::Mistake:
        return poor;
    case coach::Grade::Blunder:
        return bad;
    case coach::Grade::Forced:
    case coach::Grade::Ungraded:
        break;
    }
    return mutedText;
}

QPalette Theme::palette() const
{
    QPalette colours(button, page);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, text);
        colours.setColor(QPalette::Disabled, role, blend(page, text, 0.4F));
    }
    for (const auto role : {QPalette::Base, QPalette::AlternateBase, QPalette::ToolTipBase})
        colours.setColor(role, button);
    colours.setColor(QPalette::Highlight, accent);
    colours.setColor(QPalette::Link, accent);
    colours.setColor(QPalette::HighlightedText, textColourOn(accent));
    colours.setColor(QPalette::PlaceholderText, mutedText);
    colours.setColor(QPalette::Mid, outline);
    return colours;
}

double contrastRatio(const QColor& first, const QColor& second)
{
    const double one = luminance(first) + 0.05;
    const double other = luminance(second) + 0.05;
    return std::max(one, other) / std::min(one, other);
}

QColor textColourOn(const QColor& fill)
{
    const QColor dark(0x33291f);
    const QColor better = contrastRatio(fill, dark) >= contrastRatio(fill, Qt::white) ? dark : Qt::white;
    return contrastRatio(fill, better) >= readableContrast ? better : Qt::black;
}

QColor blend(const QColor& from, const QColor& to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor emphasised(const QColor& fill, const QColor& text, float share)
{
    const QColor nearer = blend(fill, text, share);
    if (contrastRatio(nearer, text) >= readableContrast)
        return nearer;
    return blend(fill, luminance(text) > luminance(fill) ? Qt::black : Qt::white, share);
}

} // namespace twenty48::ui
