#include "tests/formats/dresser.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <array>
#include <utility>

namespace twenty48::testing {
namespace {

using Rows = QList<QStringList>;

class Dresser {
public:
    Dresser(Random& random, bool slips) : m_random(random), m_slips(slips) {}

    DressedBoard dress()
    {
        struct Outfit {
            const char* name;
            QStringList (Dresser::*put)(const Board&);
        };
        constexpr std::array outfits{
            Outfit{"typed", &Dresser::typed},
            Outfit{"typed", &Dresser::typed},
            Outfit{"one line", &Dresser::oneLine},
            Outfit{"labelled", &Dresser::labelled},
            Outfit{"markdown", &Dresser::markdown},
            Outfit{"program", &Dresser::program},
            Outfit{"spreadsheet", &Dresser::sheet},
            Outfit{"frame", &Dresser::frame},
            Outfit{"frame", &Dresser::frame},
            Outfit{"open terminal", &Dresser::openTerminal},
            Outfit{"underscores", &Dresser::underscores},
        };
        const Outfit outfit = outfits[m_random.below(outfits.size())];
        m_result.outfit = outfit.name;
        m_size = chance(70) ? Size{4, 4}
                            : pick<Size>({{3, 3}, {3, 3}, {5, 5}, {6, 6}, {8, 8}, {3, 4}, {2, 4}, {4, 5}, {5, 3}});
        m_result.board = makeBoard();
        m_fullLength = m_result.board.topTile().rank() < 10 ? 3 : 6;

        // A second board is dressed by the same choices.
        const Random choices = m_random;
        QStringList lines = (this->*outfit.put)(m_result.board);
        if (chance(10) && (isSquare() || m_size.rows > 2) && !m_slips) {
            const Board second = m_result.board.rotated().rotated();
            const Score score = m_result.score;
            const Random later = std::exchange(m_random, choices);
            m_scoreShift = 4;
            const QStringList more = (this->*outfit.put)(second);
            m_random = later;
            m_result.score = score;
            lines += pick<QStringList>({{"", "", ""}, {"", "after moving left:", ""}, {"What is your move? d"}}) + more;
            m_result.needsNote = true;
        }
        m_result.text = posted(lines);
        return m_result;
    }

private:
    bool chance(int percent) { return m_random.below(100) < percent; }
    bool isSquare() const { return m_size.rows == m_size.cols; }

    QString pick(std::initializer_list<const char*> texts) { return pick<const char*>(texts); }

    template <typename Value>
    Value pick(std::initializer_list<std::type_identity_t<Value>> values)
    {
        return values.begin()[m_random.below(static_cast<int>(values.size()))];
    }

    /// From an opening to a full board, often with whole rows empty.
    Board makeBoard()
    {
        Board board(m_size);
        const int filled = pick<int>({15, 40, 70, 90, 100});
        const int topRank = std::min(pick<int>({3, 7, 11, 17}), m_size.cellCount());
        const int emptyRows = chance(30) ? m_random.below(m_size.rows) : 0;
        for (int index = emptyRows * m_size.cols; index < m_size.cellCount(); ++index)
            board.tiles()[index] = chance(filled) ? Tile::fromRank(1 + m_random.below(topRank)) : Tile();
        while (board.emptyCount() > m_size.cellCount() - 2)
            board.tiles()[m_random.below(m_size.cellCount())] = tileTwo;
        return chance(50) ? board : board.rotated().rotated();
    }

    QString scoreText()
    {
        m_result.score = Score(4 * m_random.below(chance(50) ? 64 : 90000) + m_scoreShift);
        m_result.needsNote = true;
        return QString::number(m_result.score.points());
    }

    Rows cellsOf(const Board& board, const QString& empty, bool byHand)
    {
        const int style = byHand ? m_random.below(8) : 0;
        const QString mark = chance(15) && byHand ? pick({"*%1*", "**%1**", "[%1]", "(%1)", "%1*", ">%1<"}) : "%1";
        const int marked = m_random.below(m_size.cellCount());
        const int slipped = m_slips ? m_random.below(m_size.cellCount()) : -1;
        const QString slip = pick({"x", "?", "O", "1O24", "2o", "100", "65", "##", "l6"});
        Rows rows(m_size.rows);
        for (int index = 0; index < m_size.cellCount(); ++index) {
            const qulonglong value = board.tiles()[index].value();
            QString cell = QString::number(value);
            if (value >= 1024 && style < 3 && style > 0)
                cell = QString::number(value / (style == 1 ? 1024 : 1000)) + (style == 1 ? "K" : "k");
            else if (style == 3)
                cell = QLocale(QLocale::English).toString(value);
            cell = value == 0 ? empty : index == marked ? mark.arg(cell) : cell;
            rows[index / m_size.cols].append(index == slipped ? slip : cell);
        }
        return rows;
    }

    static Rows padded(Rows rows, int least, QChar fill = ' ')
    {
        qsizetype width = least;
        for (const QStringList& row : std::as_const(rows)) {
            for (const QString& cell : row)
                width = std::max(width, cell.size());
        }
        for (QStringList& row : rows) {
            for (QString& cell : row)
                cell = cell.rightJustified(width, fill);
        }
        return rows;
    }

    static QStringList joined(const Rows& rows, const QString& between, const QString& form = "%1")
    {
        QStringList lines;
        for (const QStringList& row : rows)
            lines.append(form.arg(row.join(between)));
        return lines;
    }

    void addRemark(QStringList& lines, int percent)
    {
        const qsizetype row = m_random.below(static_cast<int>(lines.size()));
        const QString remark = pick({"  <- keep this row", " <-- 2 more merges", " ← here", "  # locked", " // full",
                                     " (new tile)", "   this row is stuck", " - never move it", " <- 4 or 8?"});
        if (chance(percent)) {
            lines[row] += remark;
            m_result.needsNote = true;
        }
    }

    QStringList typed(const Board& board)
    {
        Rows rows = cellsOf(board, pick({"0", "0", "0", ".", "-", "_", "__", "--", "·", "..", "[]", "\\_"}), true);
        if (chance(50))
            rows = padded(rows, 1);
        QStringList lines = joined(rows, pick({" ", " ", " ", "  ", ", ", " | ", "\t"}));
        addRemark(lines, 20);
        if (chance(10))
            lines = lines.join("\n\n").split('\n');
        return lines;
    }

    QStringList oneLine(const Board& board)
    {
        const QStringList rows = joined(cellsOf(board, pick({"0", "0", ".", "_"}), true), pick({" ", ","}));
        const QString form = pick({"%1", "%1", "Board: %1", "`%1`", "[12:03] <kim> %1", "my board is %1 what now?"});
        return {form.arg(rows.join(pick({"/", " / ", "; "})))};
    }

    QStringList labelled(const Board& board)
    {
        QStringList lines = joined(padded(cellsOf(board, pick({"0", "."}), false), 4), " ");
        const int style = m_random.below(7);
        for (int row = 0; row < m_size.rows; ++row) {
            const QString number = QString::number(row + 1);
            const QStringList labels{"Row " + number + ": ",
                                     number + ") ",
                                     QString(QChar('A' + row)) + ' ',
                                     "- ",
                                     "[16:0" + number + "] kim: ",
                                     QString::number(row) + ' ',
                                     "// "};
            lines[row].prepend(labels[style]);
        }
        QString head = " ";
        for (int col = 0; col < m_size.cols; ++col)
            head += QString::number(col + (style == 5 ? 0 : 1)).rightJustified(5);
        if (style == 5 || style == 2)
            lines.prepend(head);
        m_result.needsNote = true;
        return lines;
    }

    QStringList markdown(const Board& board)
    {
        const bool hasEdges = chance(70);
        const QString empty = hasEdges ? pick({"", " ", "0", "-", ".", "&nbsp;"}) : pick({"0", ".", "-"});
        Rows rows = cellsOf(board, empty, true);
        const int head = m_random.below(isSquare() ? 5 : 3);
        QStringList names;
        for (int col = 0; col < m_size.cols; ++col) {
            const QString number = QString::number(col + 1);
            names.append(head == 1   ? QString(QChar('A' + col))
                         : head == 2 ? "Col " + number
                         : head == 3 ? number
                                     : " ");
        }
        if (head != 0 && (hasEdges || head != 4))
            rows.prepend(names);
        rows.insert(
            1, QStringList(m_size.cols, isSquare() ? pick({"---", ":-:", "-", "--:", "--"}) : pick({"---", ":-:"})));
        const bool spaced = chance(60);
        return joined(rows, spaced ? " | " : "|", !hasEdges ? "%1" : spaced ? "| %1 |" : "|%1|");
    }

    QStringList program(const Board& board)
    {
        Rows rows = cellsOf(board, pick({"0", "0", "0", "null", "None"}), false);
        // Only where the numbers cannot be face values; an odd one alone might be a slip.
        const auto isNoFaceValue = [](Tile tile) { return !Tile::fromValue(tile.rank()); };
        if (chance(30) && std::ranges::any_of(board.tiles(), isNoFaceValue) && !m_slips) {
            for (int index = 0; index < m_size.cellCount(); ++index)
                rows[index / m_size.cols][index % m_size.cols] = QString::number(board.tiles()[index].rank());
            m_result.needsNote = true;
        }
        switch (m_random.below(7)) {
        case 0:
            return {pick({"[%1]", "board = [%1]", "{\"board\": [%1]}"}).arg(joined(rows, ",", "[%1]").join(','))};
        case 1:
            return ('[' + joined(padded(rows, 1), " ", "[%1]").join("\n ") + ']').split('\n');
        case 2:
            return ("array([" + joined(padded(rows, 1), ", ", "[%1]").join(",\n       ") + "], dtype=int32)")
                .split('\n');
        case 3:
            return QStringList("int board[4][4] = {") + joined(rows, ", ", "\t{%1},") + QStringList("};");
        case 4:
            return QStringList{"Score: " + scoreText(), "Highest: 2048"} + joined(padded(rows, 1), " ", "[%1]");
        case 5:
            return joined(rows, ", ", "[%1]");
        default:
            return QStringList("Move #17, current score=" + scoreText()) + joined(padded(rows, 8), " ");
        }
    }

    QStringList sheet(const Board& board)
    {
        const Rows rows = cellsOf(board, pick({"", "0"}), false);
        m_keepsEdges = true;
        return joined(rows, pick({"\t", ",", ";"}));
    }

    QStringList frame(const Board& board)
    {
        const bool isBoxed = chance(35);
        Rows rows = padded(cellsOf(board, pick({"", "", "", "0", "."}), false), m_fullLength + 2);
        const qsizetype width = rows[0][0].size();
        const int marked = m_random.below(m_size.cols);
        if (QString& cell = rows.last()[marked]; chance(20) && cell.trimmed().size() == 1 && cell.back().isDigit())
            cell = ("> " + cell.trimmed() + " <").rightJustified(width);
        const QString bar = isBoxed ? pick({"│", "║"}) : "|";
        const QString dashes = QString(width, isBoxed ? u'─' : u'-');
        const QString cross = isBoxed ? "┼" : pick({"+", "-", "|"});
        const QString rule = cross + QStringList(m_size.cols, dashes).join(cross) + cross;
        const QString padding = bar + QStringList(m_size.cols, QString(width, ' ')).join(bar) + bar;
        const bool hasInnerRules = chance(75);
        const int height = hasInnerRules ? pick<int>({1, 1, 2, 3}) : 1;
        const bool hasCorners = chance(15) && !isBoxed;
        const QString across(rule.size() - 2, '-');

        QStringList lines(hasCorners ? '/' + across + '\\' : rule);
        for (const QString& row : joined(rows, bar, bar + "%1" + bar)) {
            if (lines.size() > 1 && hasInnerRules)
                lines.append(rule);
            lines += QStringList(height / 2, padding) + QStringList(row) + QStringList(height / 3, padding);
        }
        lines.append(hasCorners ? '\\' + across + '/' : rule);
        switch (m_random.below(7)) {
        case 0:
            return QStringList{"Score: " + scoreText() + " (+16)", "   Hi: 20480"} + lines;
        case 1:
            return lines +
                   QStringList{"score " + scoreText() + " max 2048 sum 4096", "***** left 0.786 < up 1.000 *****"};
        case 2:
            return QStringList{"Bash 2048 v1.1 pieces=8 target=2048 score=" + scoreText(), ""} + lines;
        case 3:
            return QStringList{"┌───────────────────┐", "│ SCORE: " + scoreText().rightJustified(10) + " │",
                               "│ BEST SCORE: 16384 │", "│ MOVES:         64 │",
                               "└───────────────────┘", ""} +
                   lines + QStringList{"", "W or K or ↑ => Up"};
        case 4:
            lines[m_random.below(3)] += "   Score: " + scoreText();
            return lines;
        case 5:
            return lines + QStringList{"", "   /==========\\", "   | Score: " + scoreText() + " |", "   \\==========/"};
        default:
            return lines;
        }
    }

    QStringList openTerminal(const Board& board)
    {
        const bool isTall = chance(50);
        Rows rows = padded(cellsOf(board, isTall ? "·" : ".", false), m_fullLength + 1);
        if (chance(40)) {
            for (QStringList& row : rows) {
                for (QString& cell : row)
                    cell = QString("\x1b[38;5;%1;48;5;255m").arg(m_random.below(256)) + cell + "\x1b[m";
            }
        }
        QStringList lines = joined(rows, " ");
        if (isTall) {
            const QString padding(28, ' ');
            return QStringList{"2048.c " + scoreText().rightJustified(17) + " pts", "", padding} +
                   lines.join('\n' + padding + '\n' + padding + '\n').split('\n') +
                   QStringList{padding, "", "   ←,↑,→,↓ or q"};
        }
        lines.first() += " \tScore: " + scoreText().rightJustified(5) + "  Best:  4096";
        return lines;
    }

    QStringList underscores(const Board& board)
    {
        const bool fillsCells = chance(50);
        const Rows rows = padded(cellsOf(board, "", false), m_fullLength + 1, fillsCells ? '_' : ' ');
        const QString floor(rows[0][0].size(), '_');
        QStringList lines(' ' + QStringList(m_size.cols, floor).join(fillsCells ? '_' : ' '));
        for (const QString& row : joined(rows, "|", "|%1|")) {
            if (fillsCells)
                lines.append(row);
            else
                lines += {'|' + QStringList(m_size.cols, QString(floor.size(), ' ')).join('|') + '|', row,
                          '|' + QStringList(m_size.cols, floor).join('|') + '|'};
        }
        return lines;
    }

    QString posted(QStringList lines)
    {
        if (chance(20))
            lines = QStringList(pick({"```", "```text", "[code]", "~~~"})) + lines + QStringList("```");
        else if (chance(15) && !m_keepsEdges)
            lines = ("    " + lines.join("\n    ")).split('\n');
        if (chance(40)) {
            lines = QStringList(pick({"Help, what now?", "So close to 2048!", "kim — Today at 12:03", "## My 4x4 game",
                                      "Is this lost? I have 2 512 tiles", "Posted 3 hours ago by u/kim_2048",
                                      "My best score is 20480", "After move 212:", "这局还有救吗", "What can I do",
                                      "Here is my board (day 12)"})) +
                    QStringList(m_random.below(2), "") + lines;
            m_result.needsNote = true;
        }
        if (chance(30)) {
            lines += QStringList(m_random.below(2), "");
            lines += pick({"Thanks!", "Left or down?", "I want to merge the 64 and 64", "Edit: I got 4096 :)",
                           "https://example.org/p/abc123", "12 comments", "Any tips for 8192?"});
            m_result.needsNote = true;
        }
        if (m_result.score == Score() && !lines.join(' ').contains("score", Qt::CaseInsensitive) &&
            !lines.join(' ').contains("pts") && !m_scoreShift && chance(10)) {
            const QString points = scoreText();
            lines.append(pick({"Score: %1", "my score is %1", "**Score:** %1", "%1 points"})
                             .arg(chance(50) ? points : QLocale(QLocale::English).toString(points.toInt())));
        }
        QString text = lines.join('\n');
        if (chance(12) && !m_keepsEdges)
            text = "> " + text.replace("\n", "\n> ");
        if (chance(4) && !text.contains('\x1b')) {
            for (QChar& character : text)
                character = character.isDigit() ? QChar(0xFF10 + character.digitValue()) : character;
        }
        if (chance(5))
            text.replace(' ', QChar(0xA0));
        return chance(20) ? text.replace("\n", "\r\n") : text;
    }

    Random& m_random;
    bool m_slips;
    Size m_size;
    int m_fullLength = 0;
    int m_scoreShift = 0;
    /// Leading tabs are cells.
    bool m_keepsEdges = false;
    DressedBoard m_result;
};

} // namespace

DressedBoard dressRandomBoard(Random& random)
{
    return Dresser(random, false).dress();
}

DressedBoard dressRandomBoardWithSlip(Random& random)
{
    return Dresser(random, true).dress();
}

} // namespace twenty48::testing
