#include "engine/formats/readers.h"

#include <bit>

namespace twenty48::formats {
namespace {

constexpr std::string_view codePrefix = "T48";
/// Crockford's base 32, which has no I, L, O or U.
constexpr std::string_view codeSymbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int bitsInSymbol = 5;
constexpr int bitsInCheck = 10;
constexpr int symbolsInGroup = 4;
constexpr int bitsInTimeLimit = 17;
/// Version 1 is version 0 with a time limit.
constexpr int timedCodeVersion = 1;
/// Days are counted from the start of year 0, so that none is negative.
constexpr std::chrono::sys_days codeFirstDay = std::chrono::year(0) / 1 / 1;
constexpr std::chrono::sys_days codeLastDay = std::chrono::year(9999) / 12 / 31;

/// Skips what a chat or a mail program puts inside a code: line breaks, the marks of a quotation, escapes, and
/// typographic dashes or invisible breaks.
void skipCodeWrapping(std::string_view& rest)
{
    while (!rest.empty() && (isOneOf(rest.front(), " \t\r\n->|\\=") || !isAscii(rest.front())))
        rest.remove_prefix(1);
}

/// What follows the prefix, if `rest` begins with it. A line may break inside it too.
std::optional<std::string_view> afterCodePrefix(std::string_view rest)
{
    for (const char expected : codePrefix) {
        if (expected != codePrefix.front() && !rest.empty() && isLineEnd(rest.front()))
            skipCodeWrapping(rest);
        if (rest.empty() || upperCase(rest.front()) != expected)
            return std::nullopt;
        rest.remove_prefix(1);
    }
    return rest;
}

/// A CRC of ten bits: it catches every wrong symbol and every swap of neighbours.
class CodeCheck {
public:
    void add(bool bit)
    {
        const bool carry = (m_remainder >> (bitsInCheck - 1) != 0) != bit;
        m_remainder = (m_remainder << 1 & 0x3FF) ^ (carry ? 0x233 : 0);
    }

    std::uint64_t value() const { return m_remainder; }

private:
    std::uint64_t m_remainder = 0x3FF;
};

class CodeWriter {
public:
    void put(std::uint64_t value, int width)
    {
        while (width-- > 0) {
            const bool bit = (value >> width & 1) != 0;
            m_check.add(bit);
            m_symbol = m_symbol << 1 | (bit ? 1 : 0);
            if (++m_bitCount % bitsInSymbol != 0)
                continue;
            if (m_bitCount / bitsInSymbol % symbolsInGroup == 1)
                m_code += '-';
            m_code += codeSymbols[m_symbol % codeSymbols.size()];
        }
    }

    std::string finish()
    {
        while (m_bitCount % bitsInSymbol != 0)
            put(0, 1);
        put(m_check.value(), bitsInCheck);
        return m_code;
    }

private:
    std::string m_code{codePrefix};
    CodeCheck m_check;
    std::size_t m_symbol = 0;
    int m_bitCount = 0;
};

/// A code's first bits tell its length, so text may follow it. After a fault, every field reads as 0.
class CodeReader {
public:
    explicit CodeReader(std::string_view afterPrefix) : m_rest(afterPrefix) {}

    std::uint64_t take(int width)
    {
        std::uint64_t value = 0;
        while (width-- > 0) {
            if (m_bitsLeft == 0)
                takeSymbol();
            const bool bit = (m_symbol >> --m_bitsLeft & 1) != 0;
            m_check.add(bit);
            value = value << 1 | (bit ? 1 : 0);
        }
        return value;
    }

    int takeInt(int width) { return static_cast<int>(take(width)); }

    Tile takeTile(int width)
    {
        const int rank = takeInt(width);
        require(rank <= Tile::maxRank);
        return m_sound ? Tile::fromRank(rank) : Tile();
    }

    void require(bool condition) { m_sound = m_sound && condition; }

    /// Whether the code was whole and its check right.
    bool finish()
    {
        require(take(m_bitsLeft) == 0);
        const std::uint64_t check = m_check.value();
        require(take(bitsInCheck) == check);
        return m_sound && (m_rest.empty() || !isLetterOrDigit(m_rest.front()));
    }

private:
    void takeSymbol()
    {
        m_bitsLeft = bitsInSymbol;
        m_symbol = 0;
        if (m_sound)
            skipCodeWrapping(m_rest);
        const char typed = m_rest.empty() ? '\0' : upperCase(m_rest.front());
        const std::size_t symbol = codeSymbols.find(typed == 'O' ? '0' : typed == 'I' || typed == 'L' ? '1' : typed);
        require(symbol != std::string_view::npos);
        if (m_sound) {
            m_symbol = symbol;
            m_rest.remove_prefix(1);
        }
    }

    std::string_view m_rest;
    CodeCheck m_check;
    std::size_t m_symbol = 0;
    int m_bitsLeft = 0;
    bool m_sound = true;
};

void putRules(CodeWriter& code, const Rules& rules)
{
    code.put(rules.size.rows - 1, 3);
    code.put(rules.size.cols - 1, 3);
    code.put(rules.foursPercent, 7);
    code.put(rules.spawnCount - 1, 2);
    code.put(rules.scoring == Scoring::Flat ? 1 : 0, 1);
    code.put(rules.goal.rank(), 6);
}

Rules takeRules(CodeReader& code)
{
    const Rules rules{.size = {code.takeInt(3) + 1, code.takeInt(3) + 1},
                      .foursPercent = code.takeInt(7),
                      .spawnCount = code.takeInt(2) + 1,
                      .scoring = code.take(1) == 1 ? Scoring::Flat : Scoring::Sum,
                      .goal = code.takeTile(6)};
    const bool valid = rules.size.isValid() && rules.foursPercent <= 100 && rules.goal >= tileFour;
    code.require(valid);
    return valid ? rules : Rules();
}

void putStart(CodeWriter& code, const Position& start)
{
    const auto rankBits = static_cast<int>(std::bit_width(static_cast<unsigned>(start.board.topTile().rank())));
    code.put(rankBits, 3);
    for (const Tile tile : start.board.tiles())
        code.put(tile.rank(), rankBits);
    const auto scoreBits = static_cast<int>(std::bit_width(start.score.points()));
    code.put(scoreBits, 6);
    code.put(start.score.points(), scoreBits);
}

Position takeStart(CodeReader& code, Size size)
{
    Board board(size);
    const int rankBits = code.takeInt(3);
    for (Tile& tile : board.tiles())
        tile = code.takeTile(rankBits);
    return {board, Score(code.take(code.takeInt(6)))};
}

std::optional<Setup> decodeGameCode(std::string_view afterPrefix)
{
    CodeReader code(afterPrefix);
    const int version = code.takeInt(2);
    code.require(version <= timedCodeVersion);
    const bool hasRules = code.take(1) == 1;
    const bool hasDay = code.take(1) == 1;
    const bool hasStart = code.take(1) == 1;
    Rules rules = hasRules ? takeRules(code) : Rules();
    if (version == timedCodeVersion) {
        const std::chrono::seconds limit(code.takeInt(bitsInTimeLimit) + 1);
        code.require(limit <= Rules::maxTimeLimit);
        rules.timeLimit = std::min(limit, Rules::maxTimeLimit);
    }
    Setup setup = hasDay ? Setup::daily(codeFirstDay + std::chrono::days(code.takeInt(22)), rules)
                         : Setup::dealt(rules, Seed{code.take(64)});
    code.require(!hasDay || (*setup.day <= codeLastDay && !hasStart));
    if (hasStart) {
        setup.start = takeStart(code, rules.size);
        setup.origin = Origin::Typed;
    }
    return code.finish() ? std::optional(setup) : std::nullopt;
}

} // namespace

std::string writeGameCode(const Setup& setup)
{
    const bool hasRules = setup.rules.untimed() != Rules();
    const bool hasStart = setup.origin != Origin::Dealt;
    const bool hasDay = setup.day && !hasStart;
    CodeWriter code;
    code.put(setup.rules.timeLimit ? timedCodeVersion : 0, 2);
    for (const bool part : {hasRules, hasDay, hasStart})
        code.put(part ? 1 : 0, 1);
    if (hasRules)
        putRules(code, setup.rules);
    if (setup.rules.timeLimit)
        code.put(setup.rules.timeLimit->count() - 1, bitsInTimeLimit);
    if (hasDay)
        code.put((*setup.day - codeFirstDay).count(), 22);
    else
        code.put(static_cast<std::uint64_t>(setup.seed), 64);
    if (hasStart)
        putStart(code, setup.start);
    return code.finish();
}

std::optional<Setup> findGameCode(std::string_view text)
{
    std::optional<std::string_view> damaged;
    for (std::size_t at = 0; at + codePrefix.size() < text.size(); ++at) {
        std::optional<std::string_view> rest = afterCodePrefix(text.substr(at));
        if (!rest || rest->empty() || (at > 0 && isLetterOrDigit(text[at - 1])))
            continue;
        if (const std::optional<Setup> setup = decodeGameCode(*rest))
            return setup;
        if (!damaged && (rest->starts_with("\\-") || isDash(takeCharacter(*rest))))
            damaged = text.substr(at, codePrefix.size());
    }
    if (damaged)
        throw Text(text).fault(*damaged, Phrase("Input", "the game code is mistyped or cut short"));
    return std::nullopt;
}

} // namespace twenty48::formats
