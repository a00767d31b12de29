#include "app/storage/sql/blobs.h"

#include "app/storage/health.h"
#include "engine/input_error.h"

#include <QDataStream>
#include <QIODevice>
#include <QStringList>
#include <QtEndian>

namespace twenty48::app::blobs {
namespace {

constexpr int checksumBytes = 4;
/// Set in a verdict's grade byte.
constexpr quint8 roughBit = 0x80;
constexpr quint8 byTableBit = 0x40;

void expectIntact(bool intact, const char* what)
{
    if (!intact)
        throw StorageError(StorageError::Kind::Damaged, QStringLiteral("a stored %1 is damaged").arg(what));
}

void putVarint(std::string& bytes, quint64 number)
{
    for (; number >= 0x80; number >>= 7)
        bytes += static_cast<char>(number | 0x80);
    bytes += static_cast<char>(number);
}

class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : m_next(bytes.begin()), m_end(bytes.end()) {}

    bool atEnd() const { return m_next == m_end; }

    int byte()
    {
        expectIntact(m_next != m_end, "move");
        return static_cast<quint8>(*m_next++);
    }

    quint64 varint()
    {
        quint64 number = 0;
        for (int shift = 0, next = 0x80; next >= 0x80 && shift < 64; shift += 7) {
            next = byte();
            number |= static_cast<quint64>(next & 0x7f) << shift;
        }
        return number;
    }

private:
    const char* m_next;
    const char* m_end;
};

Tile tileOfRank(qint64 rank)
{
    expectIntact(rank >= 0 && rank <= Tile::maxRank, "tile");
    return Tile::fromRank(static_cast<int>(rank));
}

/// FNV-1a. Unlike `qHash` it is the same in every Qt version, and it is several times quicker than `qChecksum`.
quint32 checksumOf(QByteArrayView bytes)
{
    quint32 hash = 2166136261U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<quint8>(byte)) * 16777619U;
    return hash;
}

} // namespace

QString fromRules(const Rules& rules)
{
    const QString untimed =
        QString::asprintf("%dx%d fours=%d spawn=%d scoring=%d goal=%d", rules.size.rows, rules.size.cols,
                          rules.foursPercent, rules.spawnCount, static_cast<int>(rules.scoring), rules.goal.rank());
    return rules.timeLimit ? untimed + " time=" + QString::number(rules.timeLimit->count()) : untimed;
}

Rules toRules(QStringView text)
{
    const auto numberAfter = [text](QStringView name) {
        const qsizetype at = text.indexOf(name);
        const QStringView rest = at < 0 ? QStringView() : text.sliced(at + name.size());
        return rest.left(rest.indexOf(' ')).toInt();
    };
    Rules rules{.size = {text.left(1).toInt(), numberAfter(u"x")},
                .foursPercent = numberAfter(u"fours="),
                .spawnCount = numberAfter(u"spawn="),
                .scoring = numberAfter(u"scoring=") == 0 ? Scoring::Sum : Scoring::Flat,
                .goal = tileOfRank(numberAfter(u"goal="))};
    if (text.contains(u"time="))
        rules.timeLimit = std::chrono::seconds(numberAfter(u"time="));
    try {
        rules.validate();
    } catch (const InputError&) {
        expectIntact(false, "rule set");
    }
    return rules;
}

QByteArray fromBoard(const Board& board)
{
    QByteArray bytes(std::ssize(board.tiles()), 0);
    std::ranges::transform(board.tiles(), bytes.begin(), [](Tile tile) { return static_cast<char>(tile.rank()); });
    return bytes;
}

Board toBoard(QByteArrayView bytes, Size size)
{
    expectIntact(bytes.size() == size.cellCount(), "board");
    Board board(size);
    std::ranges::transform(bytes, board.tiles().begin(), tileOfRank);
    return board;
}

QByteArray fromChunk(const Position& checkpoint, std::span<const Turn> turns)
{
    // Appending a byte to a QByteArray is a call into Qt.
    std::string bytes = std::string(checksumBytes, 0) + fromBoard(checkpoint.board).toStdString();
    bytes.reserve(bytes.size() + turns.size() * 5);
    putVarint(bytes, checkpoint.score.points());
    quint64 previousTime = 0;
    for (const Turn& turn : turns) {
        const int count = turn.spawns.count();
        bytes += static_cast<char>(static_cast<int>(turn.direction) | count << 2);
        for (int index = 0; index < count; ++index) {
            const Spawn spawn = turn.spawns[index];
            bytes += static_cast<char>((spawn.tile == tileFour ? 64 : 0) | spawn.at.row << 3 | spawn.at.col);
        }
        const auto time = static_cast<quint64>(turn.time.count());
        putVarint(bytes, time - std::exchange(previousTime, time));
    }
    qToLittleEndian(checksumOf(QByteArrayView(bytes).sliced(checksumBytes)), bytes.data());
    return QByteArray::fromStdString(bytes);
}

void checkChunk(QByteArrayView bytes)
{
    expectIntact(bytes.size() > checksumBytes &&
                     qFromLittleEndian<quint32>(bytes.data()) == checksumOf(bytes.sliced(checksumBytes)),
                 "move");
}

Position toChunk(QByteArrayView bytes, Size size, std::vector<Turn>& turns)
{
    expectIntact(bytes.size() > checksumBytes + size.cellCount(), "move");
    const QByteArrayView body = bytes.sliced(checksumBytes);
    checkChunk(bytes);

    ByteReader reader(body.sliced(size.cellCount()));
    const Position checkpoint{toBoard(body.first(size.cellCount()), size), Score(reader.varint())};
    quint64 time = 0;
    while (!reader.atEnd()) {
        const int head = reader.byte();
        expectIntact(head >> 2 <= Rules::maxSpawnCount, "move");
        Turn& turn = turns.emplace_back();
        turn.direction = allDirections[head & 3];
        for (int index = 0; index < head >> 2; ++index) {
            const int spawn = reader.byte();
            turn.spawns.add({{spawn >> 3 & 7, spawn & 7}, (spawn & 64) != 0 ? tileFour : tileTwo});
        }
        time += reader.varint();
        turn.time = Duration(time);
    }
    return checkpoint;
}

QByteArray fromVerdicts(std::span<const coach::GradedMove> verdicts)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (const coach::GradedMove& verdict : verdicts) {
        stream << static_cast<quint8>(verdict.played) << static_cast<quint8>(verdict.best)
               << static_cast<quint8>(static_cast<int>(verdict.grade) | (verdict.rough ? roughBit : 0) |
                                      (verdict.byTable ? byTableBit : 0))
               << verdict.outlook << verdict.luck;
        for (const std::optional<float> loss : verdict.losses)
            stream << loss.value_or(-1);
    }
    return bytes;
}

std::vector<coach::GradedMove> toVerdicts(const QByteArray& bytes)
{
    std::vector<coach::GradedMove> verdicts;
    QDataStream stream(bytes);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    while (!stream.atEnd()) {
        coach::GradedMove& verdict = verdicts.emplace_back();
        quint8 played = 0;
        quint8 best = 0;
        quint8 grade = 0;
        stream >> played >> best >> grade >> verdict.outlook >> verdict.luck;
        verdict.rough = (grade & roughBit) != 0;
        verdict.byTable = (grade & byTableBit) != 0;
        grade %= byTableBit;
        for (std::optional<float>& loss : verdict.losses) {
            float stored = 0;
            stream >> stored;
            loss = stored >= 0 ? std::optional(std::min(stored, 1.0F)) : std::nullopt;
        }
        expectIntact(stream.status() == QDataStream::Ok && played < 4 && best < 4 &&
                         grade <= static_cast<quint8>(coach::allGrades.back()),
                     "review");
        verdict.played = allDirections[played];
        verdict.best = allDirections[best];
        verdict.grade = static_cast<coach::Grade>(grade);
    }
    return verdicts;
}

QString fromBookmarks(const std::set<std::size_t>& bookmarks)
{
    QString text = ""; // Not null, which would be stored as NULL.
    for (const std::size_t move : bookmarks)
        text += QString::number(move) + ' ';
    return text;
}

std::set<std::size_t> toBookmarks(const QString& text)
{
    std::set<std::size_t> bookmarks;
    for (const QString& move : text.split(' ', Qt::SkipEmptyParts))
        bookmarks.insert(move.toULongLong());
    return bookmarks;
}

QString fromMilestones(const MilestoneLog& log)
{
    QString text = "";
    for (const Milestone& milestone : log.reached) {
        text += QString::number(milestone.tile.rank()) + ' ' + QString::number(milestone.moves) + ' ' +
                QString::number(milestone.time.count()) + ' ';
    }
    return log.afterPause > 0 ? text + QString::number(log.afterPause) : text;
}

MilestoneLog toMilestones(QStringView text)
{
    MilestoneLog log;
    const QList<QStringView> numbers = text.split(' ', Qt::SkipEmptyParts);
    for (qsizetype at = 0; at + 2 < numbers.size(); at += 3) {
        log.reached.push_back({Tile::fromRank(std::clamp(numbers[at].toInt(), 0, Tile::maxRank)),
                               static_cast<std::size_t>(numbers[at + 1].toULongLong()),
                               Duration(numbers[at + 2].toLongLong())});
    }
    if (numbers.size() % 3 == 1)
        log.afterPause = std::min<std::size_t>(numbers.last().toULongLong(), log.reached.size());
    return log;
}

qint64 hashOfTurns(std::span<const Turn> turns)
{
    return checksumOf(fromChunk({}, turns));
}

} // namespace twenty48::app::blobs
