#include "engine/formats/board_lines.h"

#include <algorithm>

namespace twenty48::formats {
namespace {

class LineSplitter {
public:
    LineSplitter(const Text& text, std::string_view piece) : m_text(text), m_tokens(boardTokens(piece)) {}

    std::vector<BoardLine> split()
    {
        while (m_at < m_tokens.size()) {
            if (listStartsHere())
                takeList();
            else
                takeLooseToken();
        }
        endLine();
        return std::move(m_lines);
    }

private:
    using Kind = BoardToken::Kind;

    bool is(std::size_t index, Kind kind) const { return index < m_tokens.size() && m_tokens[index].kind == kind; }

    std::size_t pastPunctuation(std::size_t index) const
    {
        while (is(index, Kind::LineEnd) || is(index, Kind::Separator))
            ++index;
        return index;
    }

    /// A bracket, a row in brackets, and then another or a remark.
    bool listStartsHere() const
    {
        if (!is(m_at, Kind::Open))
            return false;
        const std::size_t open = pastPunctuation(m_at + 1);
        if (!is(open, Kind::Open))
            return false;
        const TokenSpan rest = TokenSpan(m_tokens).subspan(open + 1);
        const TokenSpan row(rest.begin(), std::ranges::find_if(rest, &BoardToken::isBracket));
        const std::size_t close = open + 1 + row.size();
        const bool hasCells = std::ranges::any_of(row, &BoardToken::isCell) || countItems(row) == 0;
        if (row.empty() || !hasCells || !is(close, Kind::Close))
            return false;
        const std::size_t next = pastPunctuation(close + 1);
        return is(next, Kind::Open) || (is(next, Kind::Word) && m_tokens[next].opensRemark());
    }

    void takeList()
    {
        constexpr int maxDepth = 16;
        if (std::ranges::count(m_line.tokens, Kind::Open, &BoardToken::kind) -
                std::ranges::count(m_line.tokens, Kind::Close, &BoardToken::kind) + 2 >
            maxDepth)
            throw nestedTooDeeply(maxDepth).at(m_text.placeOf(m_tokens[m_at].source));
        endLine();
        ++m_lists;
        take();
        for (const BoardToken* token = &take(); token->kind != Kind::Close; token = &take()) {
            if (token->kind == Kind::Open) {
                takeListRow();
            } else if (token->opensRemark()) {
                add(*token);
                while (m_at < m_tokens.size() && !is(m_at, Kind::LineEnd))
                    add(take());
                m_line.list = m_lists;
                endLine();
            } else if (token->isItem()) {
                throw m_text.expected(token->source, "[");
            }
        }
    }

    void takeListRow()
    {
        const BoardToken* token = &take();
        for (; token->kind != Kind::Close; token = &take()) {
            if (token->kind == Kind::Open)
                throw m_text.expected(token->source, "]");
            if (token->kind != Kind::LineEnd && !token->isTab())
                add(*token);
        }
        if (m_line.tokens.empty())
            throw notATile({}).at(m_text.placeOf(token->source));
        m_line.role = BoardLine::Role::Row;
        m_line.list = m_lists;
        endLine();
    }

    void takeLooseToken()
    {
        const bool wasBlank = m_at == 0 || is(m_at - 1, Kind::LineEnd);
        const BoardToken& token = take();
        if (token.kind != Kind::LineEnd)
            add(token);
        else if (wasBlank)
            ++m_line.blanksBefore;
        else
            endLine();
    }

    const BoardToken& take()
    {
        if (m_at == m_tokens.size())
            throw cutShort().at(m_text.placeOf(m_text.end()));
        m_number += is(m_at, Kind::LineEnd) ? 1 : 0;
        return m_tokens[m_at++];
    }

    void add(const BoardToken& token)
    {
        if (m_line.tokens.empty())
            m_line.number = m_number;
        m_line.tokens.push_back(token);
    }

    void endLine()
    {
        if (m_line.tokens.empty())
            return;
        m_line.source = {m_line.tokens.front().source.begin(), m_line.tokens.back().source.end()};
        m_lines.push_back(std::move(m_line));
        m_line = {};
    }

    const Text& m_text;
    BoardTokens m_tokens;
    std::size_t m_at = 0;
    std::size_t m_number = 1;
    std::size_t m_lists = 0;
    BoardLine m_line;
    std::vector<BoardLine> m_lines;
};

} // namespace

std::vector<BoardLine> boardLines(const Text& text, std::string_view piece)
{
    return LineSplitter(text, piece).split();
}

} // namespace twenty48::formats
