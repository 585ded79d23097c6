#include "authoring/audit/cpp_outline.hpp"
#include <algorithm>
#include <map>

namespace xorjudge::authoring {
namespace {

constexpr std::size_t max_template_tokens = 60;  // between a template's angle brackets

// The position just after the next `mark`, or the end of the text.
std::size_t position_after(std::string_view text, std::size_t from, std::string_view mark) {
    return std::min(text.find(mark, from), text.size() - std::min(mark.size(), text.size())) + mark.size();
}

std::size_t token_length(std::string_view rest) {
    std::size_t length = 1;
    if (rest.starts_with("R\"")) {
        const std::string delimiter(rest.substr(2, std::min<std::size_t>(rest.find('(') - 2, 16)));
        return position_after(rest, 2, ")" + delimiter + "\"");
    }
    if (rest[0] == '"' || rest[0] == '\'') {
        while (length < rest.size() && rest[length] != rest[0] && rest[length] != '\n')
            length += rest[length] == '\\' ? 2 : 1;
        return length + 1;
    }
    if (is_word_char(rest[0])) {
        const auto continues_number = [&](char c) {
            return c == '\'' || c == '.' || ((c == '-' || c == '+') && rest[length - 1] == 'e');
        };
        while (length < rest.size() &&
               (is_word_char(rest[length]) || (is_digit(rest[0]) && continues_number(rest[length]))))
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

CppOutline::CppOutline(const Strings& files) {
    for (std::size_t i = 0; i < files.size(); ++i) tokenize(files[i], i);
    match_brackets();
    match_template_brackets();
    mark_loops();
    mark_unreachable();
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
        index = std::max(index, is(index, "( [ {") ? tokens_[index].matching : index) + 1;
    return index;
}

void CppOutline::tokenize(std::string_view text, std::size_t file) {
    for (int line = 1; !text.empty();) {
        std::size_t length = 1;
        if (text.starts_with("//") || (text[0] == '#' && !trimmed(text.substr(1, 20)).starts_with("define"))) {
            length = position_after(text, 0, "\n");
        } else if (text.starts_with("/*")) {
            length = position_after(text, 2, "*/");
        } else if (!is_space(text[0])) {
            length = token_length(text);
            tokens_.push_back({text.substr(0, length), file, line, tokens_.size()});
        }
        length = std::min(length, text.size());
        line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
        text.remove_prefix(length);
    }
}

void CppOutline::match_brackets() {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < size(); ++i) {
        if (!open.empty() && tokens_[open.back()].file != tokens_[i].file) open.clear();
        if (is(i, "( [ {")) open.push_back(i);
        if (!is(i, ") ] }") || open.empty()) continue;
        std::swap(tokens_[i].matching, tokens_[open.back()].matching);
        open.pop_back();
    }
}

void CppOutline::match_template_brackets() {
    for (std::size_t i = 1; i < size(); ++i) {
        if (!is(i, "<") || !tokens_[i - 1].is_identifier()) continue;
        int depth = 0;
        for (std::size_t at = i; at < std::min(size(), i + max_template_tokens); ++at) {
            if (is(at, "(")) at = tokens_[at].matching + 1;
            if (is(at, "; { } ) ] && || ? <= >= == != << ++")) break;
            depth += is(at, "<") ? 1 : is(at, ">") ? -1 : is(at, ">>") ? -2 : 0;
            if (depth > 0) continue;
            tokens_[i].is_template_bracket = tokens_[at].is_template_bracket = true;
            tokens_[i].matching = at;
            break;
        }
    }
}

void CppOutline::mark_loops() {
    for (std::size_t i = 0, end = 0; i < size(); ++i) {
        const std::size_t body = (*this)[i + 1].matching + 1;
        if (is(i, "for while") && is(body, "{")) end = std::max(end, tokens_[body].matching);
        tokens_[i].is_in_loop = i < end;
    }
}

// First marks every function body as unreachable. Then follows names, starting from main and from the code outside
// functions. With no main, a grader may call any function of the first file.
void CppOutline::mark_unreachable() {
    std::multimap<std::string_view, std::pair<std::size_t, std::size_t>> functions;
    std::vector<std::string_view> used_names{"main"};
    for (std::size_t i = 0, start = 0; i < size(); ++i) {
        std::size_t body = (*this)[i + 1].matching + 1;
        while (is(body, "const noexcept override")) ++body;
        const bool may_be_called_unnamed = is(i - 1, ": , operator ~") || is(i, "begin end");
        if (tokens_[i].is_identifier() && is(i + 1, "(") && is(body, "{") &&
            !is(i, "if for while switch catch constexpr") && !may_be_called_unnamed) {
            functions.emplace(tokens_[i].text, std::pair(start, tokens_[body].matching + 1));
            i = tokens_[body].matching;
            for (; start <= i; ++start) tokens_[start].is_reachable = false;
            continue;
        }
        if (is(i, "; { }") || (i > 0 && is(i - 1, "#"))) start = i + 1;
    }
    const bool has_main = functions.contains("main");
    for (const CppToken& token : tokens_) {
        if (token.is_reachable || (!has_main && token.file == 0)) used_names.push_back(token.text);
    }
    while (!used_names.empty()) {
        const auto function = functions.extract(used_names.back());
        if (!function) {
            used_names.pop_back();
            continue;
        }
        for (std::size_t i = function.mapped().first; i < function.mapped().second; ++i) {
            tokens_[i].is_reachable = true;
            used_names.push_back(tokens_[i].text);
        }
    }
}

}  // namespace xorjudge::authoring
