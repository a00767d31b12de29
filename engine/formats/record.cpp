// The project's own plain-text record of a whole game. docs/formats.md lists its lines.

#include "engine/formats/readers.h"

#include "engine/formats/values.h"

#include <array>
#include <limits>

namespace twenty48::formats {
namespace {

constexpr std::string_view recordTitle = "Twenty48 record";
/// Format 2 adds the time limit. A game without one is written in format 1, which every release reads.
constexpr int recordVersion = 2;
/// For counts and milliseconds: exact in JSON, and far from overflow when added up.
constexpr std::uint64_t maxRecordCount = std::uint64_t{1} << 53;

constexpr std::array<std::uint32_t, 256> crc32Table = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t remainder = byte;
        for (int bit = 0; bit < 8; ++bit)
            remainder = remainder >> 1 ^ ((remainder & 1) != 0 ? 0xEDB88320 : 0);
        table[byte] = remainder;
    }
    return table;
}();

void writeField(std::string& text, std::string_view name, std::string_view value)
{
    text.append(name).append(" ").append(value).append("\n");
}

template <std::integral Number>
void writeField(std::string& text, std::string_view name, Number value)
{
    writeField(text, name, std::to_string(value));
}

void writeSetup(std::string& text, const Setup& setup)
{
    writeField(text, "size", sizeText(setup.rules.size));
    writeField(text, "fours", setup.rules.foursPercent);
    writeField(text, "spawn", setup.rules.spawnCount);
    writeField(text, "scoring", scoringText(setup.rules.scoring));
    writeField(text, "goal", setup.rules.goal.value());
    if (setup.rules.timeLimit)
        writeField(text, "time-limit", setup.rules.timeLimit->count());
    writeField(text, "seed", static_cast<std::uint64_t>(setup.seed));
    writeField(text, "origin", originText(setup.origin));
    if (setup.day)
        writeField(text, "day", dayText(*setup.day));
    if (setup.strict)
        writeField(text, "strict", "yes");
    writeField(text, "start-board", toText(setup.start.board));
    writeField(text, "start-score", setup.start.score.points());
}

void writeTurn(std::string& text, const Turn& turn)
{
    text += letterOf(turn.direction);
    for (int index = 0, count = turn.spawns.count(); index < count; ++index) {
        const Spawn spawn = turn.spawns[index];
        text += {' ', spawn.tile == tileFour ? '4' : '2', static_cast<char>('a' + spawn.at.col),
                 static_cast<char>('1' + spawn.at.row)};
    }
    if (turn.time > Duration())
        text.append(" @").append(std::to_string(turn.time.count()));
    text += '\n';
}

void writeFacts(std::string& text, const Facts& facts)
{
    writeField(text, "time", facts.timePlayed.count());
    writeField(text, "undos", facts.undos);
    // The format has no word for a repeated seed, and a hint keeps the game assisted.
    writeField(text, "hints", facts.seedRepeated && facts.hints == 0 ? 1 : facts.hints);
    writeField(text, "autoplayed", facts.autoplayed);
    writeField(text, "unaided-score", facts.unaidedScore.points());
    writeField(text, "peak-score", facts.peakScore.points());
    writeField(text, "peak-tile", facts.peakTile.value());
}

class RecordReader {
public:
    RecordReader(const Text& text, std::string_view record) : m_text(text), m_whole(record), m_rest(record) {}

    Record read()
    {
        readVersion();
        Record record{readStart()};
        if (nextIs("started"))
            record.startedAt = parsedField("started", parseMoment, "YYYY-MM-DDThh:mm:ssZ");
        for (std::uint64_t left = numberField("turns", maxRecordCount); left > 0; --left)
            readTurn(record.game);
        readOutcome(record.game);
        readFacts(record.game);
        while (nextIs("bookmark"))
            record.bookmarks.insert(numberField("bookmark", record.game.turns().size()));
        readCheck();
        return record;
    }

private:
    bool nextIs(std::string_view name) const
    {
        std::string_view rest = m_rest;
        return takeWord(rest) == name;
    }

    /// A file cut in mid-line would otherwise be blamed for whatever was left of that line.
    void nextLine()
    {
        constexpr std::size_t longestLine = 2048;
        m_line = takeLine(m_rest);
        const bool mayBeLast = m_line.starts_with("check") || m_line.starts_with(recordTitle);
        if (m_rest.empty() && !mayBeLast && m_line.size() <= longestLine)
            throw m_text.cutShort();
    }

    std::string_view field(std::string_view name)
    {
        nextLine();
        if (!m_line.starts_with(name) || (m_line.size() > name.size() && !isSpace(m_line[name.size()])))
            throw m_text.expected(m_line, name);
        return trimmed(m_line.substr(name.size()));
    }

    std::uint64_t numberField(std::string_view name, std::uint64_t most) { return m_text.number(field(name), 0, most); }
    Score scoreField(std::string_view name) { return Score(numberField(name, Score::maxPoints)); }

    template <typename Value>
    Value parsedField(std::string_view name, std::optional<Value> (*parse)(std::string_view), std::string_view form)
    {
        const std::string_view value = field(name);
        if (const std::optional<Value> parsed = parse(value))
            return *parsed;
        throw m_text.expected(value, form);
    }

    Board boardField(std::string_view name, Size size)
    {
        std::string_view rows = field(name);
        Board board(size);
        for (int row = 0; row < size.rows; ++row)
            m_text.readRow(row + 1 < size.rows ? takeUntil(rows, '/') : rows, board, row);
        return board;
    }

    /// Refuses the line just read unless it agrees with the rest.
    void require(bool agrees) const
    {
        if (!agrees) {
            throw m_text.fault(m_line, Phrase("Input", "\"%1\" does not agree with the rest of the record"),
                               {clipped(m_line)});
        }
    }

    void readVersion()
    {
        const std::uint64_t version = m_text.number(field(recordTitle), 1, maxRecordCount);
        if (version > recordVersion) {
            throw m_text.fault(m_line, Phrase("Input", "this record is in format %1, which needs a newer Twenty48"),
                               {std::to_string(version)});
        }
    }

    Rules readRules()
    {
        Rules rules;
        rules.size = parsedField("size", parseSize, "2x2 ... 8x8");
        rules.foursPercent = static_cast<int>(numberField("fours", 100));
        rules.spawnCount = static_cast<int>(m_text.number(field("spawn"), 1, Rules::maxSpawnCount));
        rules.scoring = parsedField("scoring", parseScoring, "sum|flat");
        rules.goal = m_text.tile(field("goal"));
        if (nextIs("time-limit"))
            rules.timeLimit = std::chrono::seconds(numberField("time-limit", maxRecordCount));
        m_text.at(m_line, [&] { rules.validate(); });
        return rules;
    }

    Game readStart()
    {
        Setup setup;
        setup.rules = readRules();
        setup.seed = Seed{numberField("seed", std::numeric_limits<std::uint64_t>::max())};
        setup.origin = parsedField("origin", parseOrigin, "dealt|typed|branch|foreign");
        if (nextIs("day")) {
            setup.day = parsedField("day", parseDay, "YYYY-MM-DD");
            require(setup.seed == dailySeed(*setup.day));
        }
        if (nextIs("strict")) {
            if (const std::string_view value = field("strict"); value != "yes")
                throw m_text.expected(value, "yes");
            setup.strict = true;
        }
        const bool dealt = setup.origin == Origin::Dealt;
        setup.start.board = boardField("start-board", setup.rules.size);
        require(!dealt || setup.start.board == dealStart(setup.rules, setup.seed));
        const std::string_view boardLine = m_line;
        setup.start.score = scoreField("start-score");
        require(!dealt || setup.start.score == Score());
        return m_text.at(boardLine, [&] { return Game(setup); });
    }

    Turn parseTurn(std::string_view words) const
    {
        const std::string_view letter = takeWord(words);
        const std::optional<Direction> direction = letter.size() == 1 ? directionOfLetter(letter[0]) : std::nullopt;
        if (!direction)
            throw m_text.expected(letter, "L|R|U|D");
        Turn turn{*direction, {}, {}};
        for (std::string_view word = takeWord(words); !word.empty(); word = takeWord(words)) {
            if (word.front() == '@' && words.empty()) {
                turn.time = Duration(m_text.number(word.substr(1), 0, maxRecordCount));
                break;
            }
            const Cell cell = word.size() == 3 ? Cell{word[2] - '1', word[1] - 'a'} : Cell{-1, -1};
            if (!Size{Size::maxSide, Size::maxSide}.contains(cell) || (word[0] != '2' && word[0] != '4'))
                throw m_text.expected(word, "2a1 ... 4h8");
            require(turn.spawns.count() < Rules::maxSpawnCount);
            turn.spawns.add({cell, word[0] == '4' ? tileFour : tileTwo});
        }
        return turn;
    }

    void readTurn(Game& game)
    {
        nextLine();
        const Turn turn = parseTurn(m_line);
        m_text.at(m_line, [&] { game.append(turn); });
        if (game.setup().origin != Origin::Dealt)
            return;
        // A dealt game counts toward the best score, so its tiles must be the seed's.
        Board slid = game.board();
        for (int index = 0, count = turn.spawns.count(); index < count; ++index)
            slid[turn.spawns[index].at] = Tile();
        require(turn.spawns == dealSpawns(slid, game.rules(), game.setup().seed, game.moveCount()));
    }

    void readOutcome(Game& game)
    {
        game.seek(numberField("moves", game.turns().size()));
        require(boardField("board", game.rules().size) == game.board());
        require(scoreField("score") == game.score());
    }

    void readFacts(Game& game)
    {
        Facts facts;
        facts.timePlayed = Duration(numberField("time", maxRecordCount));
        require(!game.rules().timeLimit || facts.timePlayed <= game.rules().timeLimit);
        facts.undos = numberField("undos", maxRecordCount);
        facts.hints = numberField("hints", maxRecordCount);
        facts.autoplayed = numberField("autoplayed", maxRecordCount);
        facts.unaidedScore = scoreField("unaided-score");
        facts.peakScore = scoreField("peak-score");
        require(facts.peakScore >= game.score() && facts.peakScore >= facts.unaidedScore);
        facts.peakTile = m_text.tile(field("peak-tile"));
        require(facts.peakTile >= game.board().topTile());
        game.setFacts(facts);
    }

    void readCheck()
    {
        const std::string_view checked = m_whole.substr(0, m_whole.size() - m_rest.size());
        const std::string_view stated = field("check");
        const std::string check = recordCheck(checked);
        if (stated.size() < check.size() && check.starts_with(stated))
            throw m_text.cutShort();
        if (stated != check)
            throw m_text.fault(m_line,
                               Phrase("Input", "the record was changed after it was saved: its check is wrong"));
        m_line = takeLine(m_rest);
        require(m_line.empty());
    }

    const Text& m_text;
    std::string_view m_whole;
    std::string_view m_rest;
    std::string_view m_line;
};

} // namespace

std::string recordCheck(std::string_view text)
{
    std::uint32_t crc = 0xFFFFFFFF;
    const auto add = [&](char byte) { crc = crc32Table[(crc ^ static_cast<unsigned char>(byte)) & 0xFF] ^ crc >> 8; };
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        for (const char byte : word)
            add(byte);
        add(' ');
    }
    std::string digits;
    for (int shift = 28; shift >= 0; shift -= 4)
        digits += std::string_view("0123456789abcdef")[~crc >> shift & 0xF];
    return digits;
}

std::string writeRecord(const Record& record)
{
    const Game& game = record.game;
    std::string text;
    writeField(text, recordTitle, game.rules().timeLimit ? recordVersion : 1);
    writeSetup(text, game.setup());
    if (record.startedAt)
        writeField(text, "started", momentText(*record.startedAt));

    text += '\n';
    writeField(text, "turns", game.turns().size());
    for (const Turn& turn : game.turns())
        writeTurn(text, turn);

    text += '\n';
    writeField(text, "moves", game.moveCount());
    writeField(text, "board", toText(game.board()));
    writeField(text, "score", game.score().points());
    writeFacts(text, game.facts());
    for (const std::size_t bookmark : record.bookmarks) {
        // A bookmark can outlive undone turns that a new move dropped.
        if (bookmark <= game.turns().size())
            writeField(text, "bookmark", bookmark);
    }
    writeField(text, "check", recordCheck(text));
    return text;
}

std::optional<std::string_view> findRecord(std::string_view text)
{
    // A record that came in a message may have a few lines above it.
    constexpr int maxLinesAbove = 8;
    for (int line = 0; line <= maxLinesAbove; ++line) {
        const std::string_view fromThisLine = text;
        if (takeLine(text).starts_with(recordTitle))
            return trimmed(fromThisLine);
    }
    return std::nullopt;
}

std::optional<Contents> readRecord(const Text& text)
{
    const std::optional<std::string_view> record = findRecord(text.all());
    return record ? std::optional(Contents{Format::Record, RecordReader(text, *record).read()}) : std::nullopt;
}

} // namespace twenty48::formats
