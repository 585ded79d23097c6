#include "authoring/audit/cpp_outline.hpp"
#include <algorithm>
#include <map>

namespace xorjudge {
namespace {

constexpr std::size_t longest_template = 60;  // lexemes between its angle brackets

std::size_t after_mark(std::string_view text, std::size_t from, std::string_view mark) {
    return std::min(text.find(mark, from), text.size() - std::min(mark.size(), text.size())) + mark.size();
}

std::size_t lexeme_length(std::string_view rest) {
    std::size_t length = 1;
    if (rest.starts_with("R\"")) {
        const std::string closer =
            ")" + std::string(rest.substr(2, std::min<std::size_t>(rest.find('(') - 2, 16))) + "\"";
        return after_mark(rest, 2, closer);
    }
    if (rest[0] == '"' || rest[0] == '\'') {
        while (length < rest.size() && rest[length] != rest[0] && rest[length] != '\n')
            length += rest[length] == '\\' ? 2 : 1;
        return length + 1;
    }
    if (is_word(rest[0])) {
        const auto continues_number = [&](char c) {
            return c == '\'' || c == '.' || ((c == '-' || c == '+') && rest[length - 1] == 'e');
        };
        while (length < rest.size() && (is_word(rest[length]) || (is_digit(rest[0]) && continues_number(rest[length]))))
            ++length;
        return length;
    }
    for (const std::string_view longer : {"<<=", ">>=", "<=>", "...", "::", "->", "++", "--", "<<", ">>", "<=", ">=",
                                          "==",  "!=",  "&&",  "||",  "+=", "-=", "*=", "/=", "%=", "^=", "|=", "&="}) {
        if (rest.starts_with(longer)) return longer.size();
    }
    return 1;
}

}  // namespace

CppOutline::CppOutline(const Words& files) {
    for (std::size_t i = 0; i < files.size(); ++i) scan(files[i], i);
    pair_brackets();
    pair_angles();
    mark_loops();
    mark_unreached();
}

bool CppOutline::is(std::size_t index, std::string_view choices) const {
    const std::string_view text = (*this)[index].text;
    for (std::size_t start = 0, end = 0; start < choices.size(); start = end + 1) {
        end = std::min(choices.find(' ', start), choices.size());
        if (choices.substr(start, end - start) == text) return true;
    }
    return false;
}

std::size_t CppOutline::statement_end(std::size_t index) const {
    while (index < size() && !is(index, "; ) ] }"))
        index = std::max(index, is(index, "( [ {") ? lexemes_[index].partner : index) + 1;
    return index;
}

void CppOutline::scan(std::string_view text, std::size_t file) {
    for (int line = 1; !text.empty();) {
        std::size_t length = 1;
        if (text.starts_with("//") || (text[0] == '#' && !trimmed(text.substr(1, 20)).starts_with("define"))) {
            length = after_mark(text, 0, "\n");
        } else if (text.starts_with("/*")) {
            length = after_mark(text, 2, "*/");
        } else if (!is_space(text[0])) {
            length = lexeme_length(text);
            lexemes_.push_back({text.substr(0, length), file, line, lexemes_.size()});
        }
        length = std::min(length, text.size());
        line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
        text.remove_prefix(length);
    }
}

void CppOutline::pair_brackets() {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < size(); ++i) {
        if (!open.empty() && lexemes_[open.back()].file != lexemes_[i].file) open.clear();
        if (is(i, "( [ {")) open.push_back(i);
        if (!is(i, ") ] }") || open.empty()) continue;
        std::swap(lexemes_[i].partner, lexemes_[open.back()].partner);
        open.pop_back();
    }
}

void CppOutline::pair_angles() {
    for (std::size_t i = 1; i < size(); ++i) {
        if (!is(i, "<") || !lexemes_[i - 1].is_name()) continue;
        int depth = 0;
        for (std::size_t at = i; at < std::min(size(), i + longest_template); ++at) {
            if (is(at, "(")) at = lexemes_[at].partner + 1;
            if (is(at, "; { } ) ] && || ? <= >= == != << ++")) break;
            depth += is(at, "<") ? 1 : is(at, ">") ? -1 : is(at, ">>") ? -2 : 0;
            if (depth > 0) continue;
            lexemes_[i].is_angle = lexemes_[at].is_angle = true;
            lexemes_[i].partner = at;
            break;
        }
    }
}

void CppOutline::mark_loops() {
    for (std::size_t i = 0, end = 0; i < size(); ++i) {
        const std::size_t body = (*this)[i + 1].partner + 1;
        if (is(i, "for while") && is(body, "{")) end = std::max(end, lexemes_[body].partner);
        lexemes_[i].is_in_loop = i < end;
    }
}

void CppOutline::mark_unreached() {
    std::multimap<std::string_view, std::pair<std::size_t, std::size_t>> functions;
    std::vector<std::string_view> named{"main"};
    for (std::size_t i = 0, start = 0; i < size(); ++i) {
        std::size_t body = (*this)[i + 1].partner + 1;
        while (is(body, "const noexcept override")) ++body;
        const bool may_be_called_unnamed = is(i - 1, ": , operator ~") || is(i, "begin end");
        if (lexemes_[i].is_name() && is(i + 1, "(") && is(body, "{") && !is(i, "if for while switch catch constexpr") &&
            !may_be_called_unnamed) {
            functions.emplace(lexemes_[i].text, std::pair(start, lexemes_[body].partner + 1));
            i = lexemes_[body].partner;
            for (; start <= i; ++start) lexemes_[start].is_reached = false;
            continue;
        }
        if (is(i, "; { }") || (i > 0 && is(i - 1, "#"))) start = i + 1;
    }
    for (const Lexeme& lexeme : lexemes_) {
        if (lexeme.is_reached) named.push_back(lexeme.text);
    }
    while (!named.empty()) {
        const auto function = functions.extract(named.back());
        if (!function) named.pop_back();
        for (std::size_t i = function ? function.mapped().first : 0; function && i < function.mapped().second; ++i) {
            lexemes_[i].is_reached = true;
            named.push_back(lexemes_[i].text);
        }
    }
}

}  // namespace xorjudge
