#include "ui/shell/help_pages.h"

#include "engine/move.h"
#include "ui/board/accessible_board.h"
#include "ui/style/icons.h"
#include "ui/style/paint.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"
#include "ui/words.h"

#include <QDir>
#include <QGuiApplication>
#include <QIcon>
#include <QPainter>

namespace twenty48::ui {
namespace {

/// One row of tiles before and after a move to the left.
class MergePicture : public QLabel {
public:
    MergePicture(const Settings& settings, QWidget* parent) : QLabel(parent), m_settings(settings)
    {
        m_before[{0, 1}] = m_before[{0, 2}] = tileTwo;
        m_before[{0, 3}] = Tile::fromRank(3);
        m_after = slide(m_before, Direction::Left).board;
        setAccessibleName(BoardSpeech::row(m_before, 0) + ' ' + Words::direction(Direction::Left) + ". " +
                          BoardSpeech::row(m_after, 0));
        setFixedHeight(em(this) * 9 / 2);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const qreal pitch = std::min(width() / 9.5, height() / 1.25);
        const qreal top = (height() - pitch) / 2;
        const qreal left = (width() - pitch * 9.3) / 2;
        drawRow(painter, m_before, QRectF(left, top, pitch, pitch));
        drawIcon(painter, Icon::Right, QRectF(left + pitch * 4.35, top, pitch * 0.6, pitch), m_settings.theme().text);
        drawRow(painter, m_after, QRectF(left + pitch * 5.3, top, pitch, pitch));
    }

private:
    void drawRow(QPainter& painter, const Board& board, QRectF cell) const
    {
        const Theme& theme = m_settings.theme();
        const qreal gap = cell.width() * 0.05;
        drawPanel(painter, cell.adjusted(-gap, -gap, cell.width() * 3 + gap, gap), theme.board, palette(), gap * 3);
        painter.setFont(sized(font(), cell.height() * 0.45, QFont::Bold));
        for (const Tile tile : board.tiles().first(4)) {
            drawPanel(painter, cell.adjusted(gap, gap, -gap, -gap), theme.tileFill(tile), palette(), gap * 2);
            painter.setPen(textColourOn(theme.tileFill(tile)));
            painter.drawText(cell, Qt::AlignCenter, tile.isEmpty() ? QString() : Words::tile(tile));
            cell.translate(cell.width(), 0);
        }
    }

    const Settings& m_settings;
    Board m_before;
    Board m_after;
};

} // namespace

HowToPlayPage::HowToPlayPage(const Settings& settings, const Actions& actions) : SheetPage(tr("How to play"))
{
    addParagraph(tr("Press an arrow key, or swipe, to slide every tile that way. Two equal tiles that meet join into "
                    "one, and a new tile appears after each move."));
    addLabel(new MergePicture(settings, this));
    addParagraph(tr("Build 2048 to win, and go on for as long as a move is left."));
    addHeading(tr("A good start"));
    addParagraph(tr("Keep your largest tile in one corner, and the next largest beside it along an edge. Use two "
                    "directions most of the time, and a third when you must."));
    addHeading(tr("Nothing is lost"));
    addParagraph(tr("Every move is saved as you make it. A new game puts the old one in the history, where you can "
                    "resume or replay it."));
    addHeading(tr("The coach"));
    addParagraph(tr("Ask for a hint at any time, and review a game to see where it turned. Your best counts the score "
                    "up to your first undo, hint or autoplay; a score with help is kept apart."));

    QHBoxLayout* more = makeRow({});
    for (const Command command : {Command::Shortcuts, Command::About}) {
        auto* button = new Button(actions[command]->text(), this);
        button->follow(actions[command]);
        more->addWidget(button);
    }
    setFooter(more);
}

AboutPage::AboutPage(const QString& dataFolder) : SheetPage(QStringLiteral("Twenty48"))
{
    setSubtitle(tr("Version %1").arg(TWENTY48_VERSION));
    auto* icon = new QLabel(this);
    icon->setPixmap(QGuiApplication::windowIcon().pixmap(QSize(96, 96), devicePixelRatioF()));
    icon->setAlignment(Qt::AlignCenter);
    addLabel(icon);
    addParagraph(tr("The sliding tile game, with a coach. It never uses the network."));
    addParagraph(tr("2048 was created by Gabriele Cirulli. Twenty48 is made with Qt %1.").arg(qVersion()));
    addHeading(tr("Your games are kept in"));
    QLabel* folder = makeLabel(QDir::toNativeSeparators(dataFolder), this);
    folder->setTextInteractionFlags(Qt::TextSelectableByMouse);
    folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addLabel(folder);
}

} // namespace twenty48::ui
