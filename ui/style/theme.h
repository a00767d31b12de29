#pragma once

#include "engine/coach/review.h"
#include "engine/tile.h"

#include <QColor>
#include <QPalette>

#include <array>
#include <map>

namespace twenty48::ui {

enum class ThemeId : std::uint8_t { Light, Dark, HighContrast, ColourBlind };

inline constexpr std::array allThemes{ThemeId::Light, ThemeId::Dark, ThemeId::HighContrast, ThemeId::ColourBlind};

enum class TileSet : std::uint8_t { Spectrum, Warm, Sea, Forest, Sweets, Neon };

inline constexpr std::array allPalettes{TileSet::Spectrum, TileSet::Warm,   TileSet::Sea,
                                        TileSet::Forest,   TileSet::Sweets, TileSet::Neon};

using TileColours = std::map<Tile, QColor>;

struct ContrastColours {
    QColor page;
    QColor text;
    QColor accent;

    bool operator==(const ContrastColours&) const = default;
};

struct Theme {
    ThemeId id;
    QColor page;
    QColor text;
    QColor mutedText;
    QColor board;
    QColor emptyCell;
    QColor button;
    QColor accent;
    /// Drawn round controls and cells, unless transparent.
    QColor outline;
    /// For text as well as marks.
    QColor good;
    QColor doubtful;
    QColor poor;
    QColor bad;
    /// 2 to 131072. The themes share the colours of larger tiles.
    std::array<QRgb, 17> tiles;

    TileColours ownTiles = {};

    static const Theme& of(ThemeId id);

    /// The themes for poor sight and colour blindness keep their tiles.
    bool takesPalettes() const { return id == ThemeId::Light || id == ThemeId::Dark; }
    Theme withTiles(TileSet palette, const TileColours& own = {}) const;
    Theme inColours(const ContrastColours& colours) const;

    QColor tileFill(Tile tile) const;
    /// For a record.
    QColor gold() const { return of(id).tileFill(Rules().goal); }
    QColor gradeColour(coach::Grade grade) const;
    /// For standard widgets. `Mid` is the outline, and `PlaceholderText` the muted text.
    QPalette palette() const;

    bool operator==(const Theme&) const = default;
};

/// As WCAG defines it: 1 to 21.
double contrastRatio(const QColor& first, const QColor& second);
/// Dark brown or white, whichever contrasts more; or black, where neither reaches 4.5.
QColor textColourOn(const QColor& fill);
/// `share` of `to`, the rest of `from`.
QColor blend(const QColor& from, const QColor& to, float share);
/// A control's fill under the pointer or pressed. It moves away from the text, if it must, to stay readable.
QColor emphasised(const QColor& fill, const QColor& text, float share);

} // namespace twenty48::ui
