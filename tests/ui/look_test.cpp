#include "tests/support/suite.h"
#include "ui/board/tile_art.h"
#include "ui/style/paint.h"

#include <QTest>
#include <QVector3D>

#include <cmath>
#include <set>

using namespace twenty48;
using namespace twenty48::ui;

class LookTest : public QObject {
    Q_OBJECT

    using Matrix = std::array<QVector3D, 3>;

    /// Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.
    static constexpr std::array<Matrix, 3> colourBlindness{{
        {{{0.152286F, 1.052583F, -0.204868F}, {0.114503F, 0.786281F, 0.099216F}, {-0.003882F, -0.048116F, 1.051998F}}},
        {{{0.367322F, 0.860646F, -0.227968F}, {0.280085F, 0.672501F, 0.047413F}, {-0.011820F, 0.042940F, 0.968881F}}},
        {{{1.255528F, -0.076749F, -0.178779F}, {-0.078411F, 0.930809F, 0.147602F}, {0.004733F, 0.691367F, 0.303900F}}},
    }};
    /// To CIE XYZ, scaled so that white is 1.
    static constexpr Matrix toXyz{
        {{0.4339F, 0.3762F, 0.1899F}, {0.2126F, 0.7152F, 0.0722F}, {0.0178F, 0.1095F, 0.8727F}}};

    static QVector3D times(const Matrix& matrix, QVector3D colour)
    {
        const auto row = [&](int index) {
            return std::clamp(QVector3D::dotProduct(matrix[index], colour), 0.0F, 1.0F);
        };
        return {row(0), row(1), row(2)};
    }

    static QVector3D labAsSeen(const QColor& colour, const Matrix& eye)
    {
        const auto linear = [](float part) {
            return part <= 0.04045F ? part / 12.92F : std::pow((part + 0.055F) / 1.055F, 2.4F);
        };
        const auto curve = [](float part) { return part > 0.008856F ? std::cbrt(part) : 7.787F * part + 16.0F / 116; };
        const QVector3D xyz =
            times(toXyz, times(eye, {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())}));
        return {116 * curve(xyz.y()) - 16, 500 * (curve(xyz.x()) - curve(xyz.y())),
                200 * (curve(xyz.y()) - curve(xyz.z()))};
    }

    /// The least CIE76 difference between a tile and the one below it, the empty cell included.
    static float closestNeighbours(const Theme& theme)
    {
        float closest = 1000;
        for (const Matrix& eye : colourBlindness) {
            for (int rank = 1; rank <= Tile::maxRank; ++rank) {
                const auto seen = [&](int of) { return labAsSeen(theme.tileFill(Tile::fromRank(of)), eye); };
                closest = std::min(closest, seen(rank).distanceToPoint(seen(rank - 1)));
            }
        }
        return closest;
    }

    static std::vector<Theme> allLooks()
    {
        std::vector<Theme> looks;
        for (const ThemeId id : allThemes) {
            for (const TileSet palette : allPalettes)
                looks.push_back(Theme::of(id).withTiles(palette));
        }
        return looks;
    }

private slots:
    void digitsCanBeReadOnAnyColour()
    {
        for (QRgb colour = 0; colour <= 0xffffff; colour += 211)
            QVERIFY2(contrastRatio(textColourOn(colour), colour) >= 4.5, qPrintable(QColor(colour).name()));
    }

    void palettesDifferAndLeaveTheThemesForPoorSightAlone()
    {
        std::set<decltype(Theme::tiles)> seen;
        for (const TileSet palette : allPalettes) {
            seen.insert(Theme::of(ThemeId::Dark).withTiles(palette).tiles);
            for (const ThemeId id : {ThemeId::HighContrast, ThemeId::ColourBlind})
                QVERIFY(Theme::of(id).withTiles(palette) == Theme::of(id));
        }
        QCOMPARE(seen.size(), 6U);
    }

    void contrastIsAsWcagDefinesIt()
    {
        QVERIFY(std::abs(contrastRatio(Qt::black, Qt::white) - 21) < 0.001);
        QVERIFY(std::abs(contrastRatio(QColor(0x767676), Qt::white) - 4.54) < 0.01);
    }

    void allTextHasEnoughContrast()
    {
        for (const ThemeId id : allThemes) {
            const Theme& theme = Theme::of(id);
            std::vector<std::pair<QColor, QColor>> pairs;
            for (int rank = 0; rank <= Tile::maxRank; ++rank)
                pairs.emplace_back(textColourOn(theme.tileFill(Tile::fromRank(rank))),
                                   theme.tileFill(Tile::fromRank(rank)));
            for (const QColor& ink : {theme.text, theme.mutedText, theme.good, theme.doubtful, theme.poor, theme.bad}) {
                pairs.emplace_back(ink, theme.page);
                pairs.emplace_back(ink, theme.button);
            }
            const QColor onAccent = theme.palette().highlightedText().color();
            for (const float pressure : {0.0F, 0.09F, 0.18F}) {
                pairs.emplace_back(onAccent, emphasised(theme.accent, onAccent, pressure));
                pairs.emplace_back(theme.text, emphasised(theme.button, theme.text, pressure));
            }
            for (const auto& [ink, ground] : pairs)
                QVERIFY2(contrastRatio(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
        }
    }

    void neighbouringTilesDifferForColourBlindPlayers()
    {
        constexpr float plainlyDifferent = 20;
        const float closest = closestNeighbours(Theme::of(ThemeId::ColourBlind));
        QVERIFY2(closest >= plainlyDifferent, qPrintable(QString::number(closest)));
        QVERIFY(closestNeighbours(Theme::of(ThemeId::Light)) < plainlyDifferent);
    }

    void noTileLooksLikeOneNearIt()
    {
        constexpr Matrix fullColour{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
        constexpr int firstGiant = 18;
        for (const Theme& theme : allLooks()) {
            const auto seen = [&](int rank) { return labAsSeen(theme.tileFill(Tile::fromRank(rank)), fullColour); };
            for (int rank = 2; rank <= Tile::maxRank; ++rank) {
                for (int lower = 1; lower < rank; ++lower) {
                    const bool isNear = rank - lower <= (rank < firstGiant ? 4 : 17);
                    QVERIFY2(seen(rank).distanceToPoint(seen(lower)) >= (isNear ? 19 : 1),
                             qPrintable(QString("ranks %1 and %2").arg(lower).arg(rank)));
                }
            }
        }
    }

    void everyValueFitsItsTileOnEveryBoard()
    {
        for (const qreal room : {240.0, 500.0, 1900.0}) {
            for (int side = Size::minSide; side <= Size::maxSide; ++side) {
                const qreal tileSide = BoardLayout::fit({side, side}, {0, 0, room, room}, 1).tileSide;
                for (int rank = 1; rank <= Tile::maxRank; ++rank) {
                    const TileLabel label = labelFor(Tile::fromRank(rank), tileSide, interfaceFont({}));
                    QVERIFY2(QFontMetricsF(label.font).horizontalAdvance(label.text) < tileSide * 0.9 &&
                                 label.font.pixelSize() >= 6,
                             qPrintable(label.text));
                }
            }
        }
    }

    void cellsLieOnDevicePixels()
    {
        for (const qreal ratio : {1.0, 1.25, 1.5, 2.0}) {
            for (int room = 240; room < 700; room += 37) {
                const QRectF area(16, 16, room, room + 11);
                const BoardLayout layout = BoardLayout::fit({5, 7}, area, ratio);
                QVERIFY(area.adjusted(-1, -1, 1, 1).contains(layout.rect));
                const QRectF cell = layout.cellRect({3, 5});
                for (const qreal edge : {cell.left(), cell.top(), cell.right(), cell.bottom()})
                    QVERIFY(std::abs(edge * ratio - std::round(edge * ratio)) < 1e-6);
            }
        }
    }
};

TWENTY48_TEST(LookTest)
#include "look_test.moc"
