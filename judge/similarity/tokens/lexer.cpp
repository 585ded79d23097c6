#include "similarity/tokens/lexer.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace xorjudge::similarity {
namespace {

constexpr std::string_view opening_brackets = "([{";
constexpr std::string_view closing_brackets = ")]}";
constexpr std::size_t max_regex_size = 200;

bool is_name_byte(char c) {
    return is_word_char(c) || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

// The position just after the next `mark`, or else the end of the text.
std::size_t position_after(std::string_view text, std::string_view mark, std::size_t from) {
    const std::size_t found = text.find(mark, from);
    return found == std::string_view::npos ? text.size() : found + mark.size();
}

// `from` is just after an opening brace. The result is npos if that brace is never closed.
std::size_t find_closing_brace(std::string_view text, std::size_t from) {
    int depth = 1;
    for (std::size_t at = from; at < text.size(); ++at) {
        if (text[at] == '{') ++depth;
        if (text[at] == '}' && --depth == 0) return at;
    }
    return std::string_view::npos;
}

// Reads the tokens of one file. Each function NAME_size() gives 0 unless the rest of the text starts with such a thing.
class Lexer {
public:
    Lexer(std::string_view text, const Syntax& syntax, std::uint32_t offset)
        : rest_(text), syntax_(syntax), position_(offset) {}

    Tokens read() {
        while (!rest_.empty()) {
            if (rest_.front() == '\n') {
                end_line();
            } else if (const std::size_t size = space_size() + comment_size()) {
                skip(size);
            } else {
                read_token();
            }
        }
        end_line();
        if (is(Language::python)) indent_to(0);
        return std::move(tokens_);
    }

private:
    bool is(Language language) const { return syntax_.language == language; }

    void skip(std::size_t size) {
        size = std::min(size, rest_.size());
        rest_.remove_prefix(size);
        position_ += static_cast<std::uint32_t>(size);
        column_ += size;
    }

    void add_implied(std::string_view mark) { tokens_.push_back({.text = mark, .range = {position_, position_}}); }

    void end_line() {
        if (is(Language::python) && open_brackets_ == 0 && !is_line_empty_) {
            const bool is_docstring = tokens_.back().kind == TokenKind::string && tokens_.back().starts_line;
            if (is_docstring) {
                tokens_.pop_back();
            } else if (tokens_.back().text != ":") {
                add_implied(";");
            }
        }
        skip(1);
        column_ = 0;
        if (!is(Language::python) || open_brackets_ == 0) is_line_empty_ = true;
    }

    void indent_to(std::size_t column) {
        for (; column < indents_.back(); indents_.pop_back()) add_implied("}");
        if (column == indents_.back()) return;
        indents_.push_back(column);
        add_implied("{");
    }

    std::size_t space_size() const {
        if (rest_.starts_with("\\\n") || rest_.starts_with("\xC2\xA0")) return 2;  // the second is a no-break space
        return static_cast<unsigned char>(rest_.front()) <= ' ' ? 1 : 0;
    }

    std::size_t comment_size() const {
        if (rest_.starts_with(syntax_.line_comment)) return std::min(rest_.find('\n'), rest_.size());
        if (is(Language::python) || !rest_.starts_with("/*")) return 0;
        if (!syntax_.has_nested_comments) return position_after(rest_, "*/", 2);
        std::size_t size = 2;
        for (int depth = 1; depth > 0 && size < rest_.size(); ++size) {
            const std::string_view mark = rest_.substr(size, 2);
            if (mark != "/*" && mark != "*/") continue;
            depth += mark == "/*" ? 1 : -1;
            ++size;
        }
        return size;
    }

    // R"x(...)x" in C++, and r#"..."# in Rust.
    std::size_t raw_string_size() const {
        if (is(Language::c_or_cpp) && rest_.starts_with("R\"")) {
            const std::size_t open = rest_.substr(0, 20).find('(');
            if (open == std::string_view::npos) return 0;
            return position_after(rest_, ")" + std::string(rest_.substr(2, open - 2)) + "\"", open);
        }
        if (!is(Language::rust) || rest_.front() != 'r') return 0;
        const std::size_t quote = rest_.substr(0, 20).find_first_not_of('#', 1);
        if (quote == std::string_view::npos || rest_[quote] != '"') return 0;
        return position_after(rest_, "\"" + std::string(quote - 1, '#'), quote + 1);
    }

    std::size_t string_size() const {
        const char first = rest_.front();
        if (syntax_.string_quotes.find(first) == std::string_view::npos) return 0;
        const bool is_triple = syntax_.has_triple_quotes && rest_.starts_with(std::string(3, first));
        const bool may_span_lines = is_triple || first == '`' || is(Language::rust);
        const std::string_view quote = rest_.substr(0, is_triple ? 3 : 1);
        for (std::size_t at = quote.size(); at < rest_.size(); ++at) {
            if (rest_.substr(at).starts_with(quote)) return at + quote.size();
            if (rest_[at] == '\n' && !may_span_lines) return at;
            if (rest_[at] == '\\') ++at;
        }
        return rest_.size();
    }

    // A lifetime in Rust also starts with an apostrophe.
    std::size_t character_size() const {
        if (rest_.front() != '\'' || rest_.size() < 3) return 0;
        const bool is_escape = rest_[1] == '\\';
        const bool is_long = is_escape || static_cast<unsigned char>(rest_[1]) >= 0x80;
        const std::size_t end = rest_.substr(0, is_long ? 12 : 3).find('\'', is_escape ? 3 : 2);
        return end == std::string_view::npos ? 0 : end + 1;
    }

    // In JavaScript, a slash starts a regular expression wherever it cannot divide.
    std::size_t regex_size() const {
        if (!is(Language::javascript) || rest_.front() != '/' || tokens_.empty()) return 0;
        const Token& last = tokens_.back();
        if (last.text != "return" && !has_substring("( , = : [ ! && || ?", last.text)) return 0;
        for (std::size_t at = 1; at < std::min(rest_.size(), max_regex_size) && rest_[at] != '\n'; ++at) {
            if (rest_[at] == '/') return at + 1;
            if (rest_[at] == '\\') ++at;
        }
        return 0;
    }

    std::size_t word_size() const {
        const bool is_number = is_digit(rest_.front());
        std::size_t size = 0;
        for (; size < rest_.size() && !rest_.substr(size).starts_with("\xC2\xA0"); ++size) {
            const bool is_before_digit = size + 1 < rest_.size() && is_digit(rest_[size + 1]);
            const bool is_in_number = is_number && is_before_digit && (rest_[size] == '.' || rest_[size] == '\'');
            if (!is_name_byte(rest_[size]) && !is_in_number) break;
        }
        return size;
    }

    // `>>` stays two tokens, since it may also close two lists of type arguments.
    std::size_t punctuation_size() const {
        static const WordSet pairs = make_word_set("++ -- += -= *= /= %= &= |= ^= == != <= >= && || << -> => :: ..");
        if (rest_.starts_with("===") || rest_.starts_with("!==")) return 3;
        return pairs.contains(rest_.substr(0, 2)) ? 2 : 1;
    }

    void read_token() {
        if (is(Language::python) && is_line_empty_) indent_to(column_);
        for (const auto literal_size :
             {&Lexer::raw_string_size, &Lexer::string_size, &Lexer::character_size, &Lexer::regex_size}) {
            if (const std::size_t size = (this->*literal_size)()) return add_string(size);
        }
        const std::string_view word = rest_.substr(0, word_size());
        if (word.empty()) {
            if (opening_brackets.find(rest_.front()) != std::string_view::npos) ++open_brackets_;
            if (closing_brackets.find(rest_.front()) != std::string_view::npos && open_brackets_ > 0) --open_brackets_;
            return add(TokenKind::punctuation, punctuation_size());
        }
        if (is_digit(word.front())) return add(TokenKind::number, word.size());
        if (syntax_.keywords.contains(word)) return add(TokenKind::keyword, word.size());
        add(syntax_.ignored_words.contains(word) ? TokenKind::ignored_word : TokenKind::name, word.size());
    }

    // What starts an expression inside the string that comes next. Empty if the string can hold none.
    std::string_view expression_opener() const {
        if (is_in_string_) return {};
        if (is(Language::rust) && rest_.front() == '"') return "{";
        if (is(Language::kotlin) || (is(Language::javascript) && rest_.front() == '`')) return "${";
        if (!is(Language::python) || tokens_.empty() || tokens_.back().range.end != position_) return {};
        return is_one_of(lowercase(tokens_.back().text), {"f", "fr", "rf"}) ? "{" : "";
    }

    // In f"Case {i}: {solve()}", the expressions are code. Each piece of text around them is a string.
    void add_string(std::size_t size) {
        const std::string_view opener = expression_opener();
        while (!opener.empty()) {
            const std::string_view text = rest_.substr(0, std::min(size, rest_.size()) - 1);
            const std::size_t start = position_after(text, opener, 1);
            const std::size_t end = find_closing_brace(text, start);
            if (end == std::string_view::npos) break;
            add(TokenKind::string, start);
            add_expression(end - start);
            size -= end;
        }
        add(TokenKind::string, size);
    }

    void add_expression(std::size_t size) {
        Lexer inner(rest_.substr(0, size), syntax_, position_);
        inner.is_in_string_ = true;
        inner.is_line_empty_ = false;
        inner.open_brackets_ = size + 1;  // so that no statement ends here
        std::ranges::copy(inner.read(), std::back_inserter(tokens_));
        skip(size);
    }

    void add(TokenKind kind, std::size_t size) {
        const std::string_view text = rest_.substr(0, size);
        const std::uint32_t start = position_;
        skip(size);
        tokens_.push_back({.kind = kind, .starts_line = is_line_empty_, .text = text, .range = {start, position_}});
        is_line_empty_ = false;
    }

    std::string_view rest_;
    const Syntax& syntax_;
    std::uint32_t position_;
    std::size_t column_ = 0;
    bool is_line_empty_ = true;
    bool is_in_string_ = false;
    std::size_t open_brackets_ = 0;
    std::vector<std::size_t> indents_{0};
    Tokens tokens_;
};

}  // namespace

Tokens read_tokens(std::string_view text, const Syntax& syntax, std::uint32_t offset) {
    return Lexer(text, syntax, offset).read();
}

std::vector<std::size_t> match_brackets(const Tokens& tokens) {
    std::vector<std::size_t> closers(tokens.size());
    std::array<std::vector<std::size_t>, opening_brackets.size()> open;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        closers[i] = i;
        if (tokens[i].kind != TokenKind::punctuation) continue;
        const char mark = tokens[i].text.front();
        if (const std::size_t kind = opening_brackets.find(mark); kind < open.size()) open[kind].push_back(i);
        if (const std::size_t kind = closing_brackets.find(mark); kind < open.size() && !open[kind].empty()) {
            closers[open[kind].back()] = i;
            open[kind].pop_back();
        }
    }
    return closers;
}

}  // namespace xorjudge::similarity
