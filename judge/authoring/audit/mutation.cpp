#include "authoring/audit/mutation.hpp"
#include <fmt/core.h>
#include <algorithm>
#include <charconv>
#include <map>
#include "authoring/audit/cpp_outline.hpp"

namespace xorjudge::authoring {
namespace {

constexpr std::string_view type_words = "int long short char bool auto double float unsigned const size_t void string";

// What a programmer might write by mistake instead of an operator or a name.
Strings likely_mistakes(std::string_view text) {
    // clang-format off
    static const std::map<std::string_view, Strings> mistakes{
        // Comparisons. The off-by-one mistake comes first.
        {"<", {"<=", ">"}}, {"<=", {"<", ">="}}, {">", {">=", "<"}}, {">=", {">", "<="}},
        {"==", {"!="}}, {"!=", {"=="}},
        // Arithmetic
        {"+", {"-"}}, {"-", {"+"}}, {"*", {"+"}}, {"/", {"*"}}, {"+=", {"-=", "="}}, {"-=", {"+="}}, {"*=", {"+="}},
        // Bits and logic
        {"^", {"|", "+"}}, {"|", {"&"}}, {"&", {"|"}}, {"<<", {">>"}}, {">>", {"<<"}}, {"&&", {"||"}}, {"||", {"&&"}},
        {"^=", {"|=", "+="}}, {"|=", {"="}}, {"&=", {"|="}},
        // Narrower types, and their constants and functions
        {"int64_t", {"int32_t"}}, {"uint64_t", {"uint32_t"}}, {"double", {"float"}},
        {"__int128", {"long long"}}, {"__int128_t", {"long long"}}, {"__uint128_t", {"unsigned long long"}},
        {"INT64_MAX", {"INT32_MAX"}}, {"UINT64_MAX", {"UINT32_MAX"}}, {"LLONG_MAX", {"INT_MAX"}},
        {"LLONG_MIN", {"INT_MIN"}},
        {"__builtin_popcountll", {"__builtin_popcount"}}, {"__builtin_ctzll", {"__builtin_ctz"}},
        // The opposite function
        {"min", {"max"}}, {"max", {"min"}}, {"lower_bound", {"upper_bound"}}, {"upper_bound", {"lower_bound"}}};
    // clang-format on
    const auto found = mistakes.find(text);
    return found != mistakes.end() ? found->second : Strings{};
}

// Walks over a program's tokens once, and collects the mutations. The files must outlive it.
class MutationFinder {
public:
    explicit MutationFinder(const Strings& files) : files_(files), code_(files) {}

    std::vector<Mutation> find_all() {
        bool is_streaming = false;  // in a statement with cin or cout, where << and >> are not shifts
        for (std::size_t i = 0; i < code_.size(); ++i) {
            if (const std::size_t end = skip_ignored_code(i); end > i) {
                i = end;
                continue;
            }
            is_streaming = (is_streaming && !code_.is(i, ";")) || code_.is(i, "cin cout");
            record_alias(i);
            if (!code_[i].is_reachable) continue;
            change_name(i);
            if (!is_streaming || !code_.is(i, "<< >>")) swap_operator(i);
            change_number(i);
            drop_modulus(i);
            if (code_.is(i - 1, "; { } ) else")) drop_reset(i);
            if (code_.is(i, "if") && code_.is(i + 1, "(")) drop_special_case(i);
        }
        return std::move(mutations_);
    }

private:
    std::string_view spelling(std::size_t first, std::size_t last) const {
        return {code_[first].text.begin(), code_[last].text.end()};
    }

    // Replaces the tokens from `first` to `last`. In `description`, {0} is the old code and {1} is the new code.
    void add(std::size_t first, std::size_t last, const std::string& replacement,
             const char* description = "`{0}` becomes `{1}`") {
        const CppToken& start = code_[first];
        if (last >= code_.size() || last < first || code_[last].file != start.file) return;
        const std::string old = truncate_text(join(split_words(spelling(first, last)), " "), 60);
        mutations_.push_back({.file = start.file,
                              .offset = static_cast<std::size_t>(start.text.data() - files_[start.file].data()),
                              .length = spelling(first, last).size(),
                              .replacement = replacement,
                              .line = start.line,
                              .change = fmt::format(fmt::runtime(description), old, replacement)});
    }

    // If the code at `i` is not worth mutating, returns its last token, and otherwise `i`. Such code is error handling,
    // which valid input never reaches, or code that cannot change the output.
    std::size_t skip_ignored_code(std::size_t i) {
        const std::size_t body = code_[i + 1].matching + 1;
        if (code_.is(i, "if") && code_.is(body, "throw")) return code_.statement_end(body);
        if (code_.is(i, "if") && code_.is(body, "{") && code_.is(body + 1, "throw")) return code_[body].matching;
        if (code_.is(i, "throw assert static_assert reserve sync_with_stdio cerr")) return code_.statement_end(i) - 1;
        if (code_.is(i, "tie") && code_.is(i + 2, "0")) return i + 2;
        if (code_.is(i, "main") && code_.is(body, "{")) end_of_main_ = code_[body].matching;
        if (code_.is(i, "return") && i + 3 == end_of_main_) return i + 1;
        return code_.is(i, "operator") ? i + 1 : i;
    }

    // Remembers names such as `ll` in `using ll = long long;`.
    void record_alias(std::size_t i) {
        const auto is_wide = [&](std::size_t at) {
            return code_.is(at, "long int64_t uint64_t") ||
                   (code_.is(at, "unsigned std") && code_.is(at + 1, "long ::"));
        };
        if (code_.is(i, "typedef") && is_wide(i + 1))
            aliases_[code_[code_.statement_end(i) - 1].text] = code_.statement_end(i) - 1;
        if ((code_.is(i, "using") && is_wide(i + 3)) ||
            (code_.is(i, "define") && is_wide(i + 2) && !code_.is(i + 1, "int")))
            aliases_[code_[i + 1].text] = i + 1;
    }

    void change_name(std::size_t i) {
        const auto alias = aliases_.find(code_[i].text);
        if (alias != aliases_.end() && alias->second != i) add(i, i, "int");
        if (code_.is(i, "long") && !code_.is(i - 1, "long") && !code_.is(i + 1, "double")) {
            std::size_t last = i;
            while (code_.is(last + 1, "long int")) ++last;
            add(i, last, "int");
        }
        if (!code_[i].is_identifier() || (code_.is(i, "min max") && !code_.is(i + 1, "( <"))) return;
        for (const std::string& other : likely_mistakes(code_[i].text)) add(i, i, other);
    }

    bool ends_a_value(std::size_t i) const {
        const std::string_view text = code_[i].text;
        if (code_.is(i, type_words) || code_.is(i, "return case else") || text.ends_with("_t")) return false;
        return code_.is(i, ") ] }") || (!text.empty() && (is_word_char(text.front()) || text.front() == '\''));
    }

    void swap_operator(std::size_t i) {
        if (code_[i].is_identifier() || code_[i].is_template_bracket || !ends_a_value(i - 1) ||
            code_.is(i + 1, ") , >"))
            return;
        // A loop condition only gets the off-by-one change. Any test case would catch a reversed comparison.
        const std::size_t end = code_.statement_end(i);
        const bool bounds_loop =
            code_.is(i, "< <= > >=") && code_.is(end, ";") && code_.is(code_.statement_end(end + 1), ")");
        for (const std::string& other : likely_mistakes(code_[i].text)) {
            add(i, i, other);
            if (bounds_loop) break;
        }
    }

    // Whether the variable's next use reads it from the input, as in `int n = 0; cin >> n;`. Its initial value is
    // unused.
    bool is_read_next(std::size_t name) const {
        for (std::size_t at = name + 1; at < std::min(code_.size(), name + 200); ++at) {
            if (code_[at].text == code_[name].text) return code_.is(at - 1, ">> &") && code_.is(at + 1, ">> ; , )");
        }
        return false;
    }

    void change_number(std::size_t i) {
        std::string digits = replace_all(code_[i].text, "'", "");
        std::uint64_t value = 0;
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), value).ptr;
        const std::string suffix(end);
        if (end == digits.data() || lowercase(suffix).find_first_not_of("ul") != std::string::npos ||
            (digits[0] == '0' && value > 0))
            return;
        if (code_.is(i - 1, "=") && is_read_next(i - 2)) return;
        if (lowercase(suffix).find('l') != std::string::npos) add(i, i, std::to_string(value));
        if (value > 0) add(i, i, std::to_string(value - 1) + suffix);
        if (value <= 64) add(i, i, std::to_string(value + 1) + suffix);
        if (value >= 1000) add(i, i, std::to_string(value / 10) + suffix);
    }

    void drop_modulus(std::size_t i) {
        if (code_.is(i, "%") && !code_.is(i + 2, "( [ . :: ->"))
            add(i, code_.is(i + 1, "(") ? code_[i + 1].matching : i + 1, "", "`{0}` is dropped");
        if (code_.is(i, "%=")) add(i, code_.statement_end(i) - 1, "", "`{0}` is dropped");
    }

    void drop_reset(std::size_t i) {
        const std::size_t end = code_.statement_end(i);
        if (!code_[i].is_identifier() ||
            code_.is(i, "if for while else return const constexpr static using typedef break continue") ||
            !code_.is(end, ";"))
            return;
        const bool zeroes = code_.is(end - 2, "=") && code_.is(end - 1, "0 false 0LL");
        const std::size_t name = zeroes ? end - 3 : end - 1;
        const bool declares = name > i && code_[name].is_identifier() &&
                              (code_[name - 1].is_identifier() || code_[name - 1].is_template_bracket);
        const std::size_t called = code_.is(end - 1, ")") ? code_[end - 1].matching - 1 : SIZE_MAX;
        if (declares && code_[i].is_in_loop && !code_.is(i - 1, ") else") && !is_read_next(name)) {
            add(i, end - 1, "static " + std::string(spelling(i, end - 1)), "`{0}` is not reset in its loop");
        } else if ((zeroes && !declares) || code_.is(called, "clear reset assign fill fill_n memset")) {
            add(i, end - 1, "(void)0", "the reset `{0}` is dropped");
        }
    }

    void drop_special_case(std::size_t i) {
        const std::size_t close = code_[i + 1].matching;
        if (close > i + 1 && code_.statement_end(i + 2) == close)
            add(i, close, "if (false)", "the special case `{0}` is dropped");
    }

    const Strings& files_;
    CppOutline code_;
    std::map<std::string_view, std::size_t> aliases_;  // for 64-bit types, each with the token that defines it
    std::size_t end_of_main_ = 0;
    std::vector<Mutation> mutations_;
};

}  // namespace

std::string Mutation::apply_to(const std::string& text) const {
    const auto lost_lines =
        std::ranges::count(text.substr(offset, length), '\n') - std::ranges::count(replacement, '\n');
    std::string new_code = replacement + std::string(static_cast<std::size_t>(lost_lines), '\n');
    // Keep a new operator from merging with the next one, as `-` and `-x` would.
    const bool ends_in_operator = !replacement.empty() && !is_word_char(replacement.back());
    if (ends_in_operator && text.find_first_of("+-&*", offset + length) == offset + length) new_code += ' ';
    return std::string(text).replace(offset, length, new_code);
}

std::vector<Mutation> find_mutations(const Strings& files) {
    return MutationFinder(files).find_all();
}

}  // namespace xorjudge::authoring
