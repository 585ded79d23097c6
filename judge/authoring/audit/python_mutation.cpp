#include "authoring/audit/python_mutation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "authoring/audit/python_statements.hpp"

namespace xorjudge::authoring {
namespace {

// What a programmer might write by mistake instead of an operator or a name.
Strings likely_python_mistakes(std::string_view text) {
    // clang-format off
    static const std::map<std::string_view, Strings> mistakes{
        // Comparisons
        {"<", {"<=", ">"}}, {"<=", {"<", ">="}}, {">", {">=", "<"}}, {">=", {">", "<="}},
        {"==", {"!="}}, {"!=", {"=="}},
        // Arithmetic
        {"+", {"-"}}, {"-", {"+"}}, {"*", {"+"}}, {"/", {"//"}}, {"//", {"/"}}, {"**", {"*"}},
        {"+=", {"-=", "="}}, {"-=", {"+="}}, {"*=", {"+="}}, {"//=", {"/="}},
        // Bits and logic
        {"^", {"|", "+"}}, {"|", {"&"}}, {"&", {"|"}}, {"<<", {">>"}}, {">>", {"<<"}}, {"and", {"or"}}, {"or", {"and"}},
        {"^=", {"|=", "+="}}, {"|=", {"="}}, {"&=", {"|="}},
        // The opposite function
        {"min", {"max"}}, {"max", {"min"}}, {"any", {"all"}}, {"all", {"any"}}, {"sorted", {"list"}}};
    // clang-format on
    const auto found = mistakes.find(text);
    return found != mistakes.end() ? found->second : Strings{};
}

// Collects the mutations of one statement. The text, the statement and the list must outlive it.
class PythonMutationFinder {
public:
    PythonMutationFinder(std::size_t file, std::string_view text, const PythonStatement& tokens,
                         std::vector<Mutation>& mutations)
        : file_(file), text_(text), tokens_(tokens), mutations_(mutations) {}

    void find_all() {
        if (is_ignored()) return;
        drop_special_case();
        drop_reset();
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            swap_operator_or_function(i);
            change_number(i);
            drop_modulus(i);
        }
    }

private:
    // Empty for an index beyond either end.
    std::string_view word(std::size_t i) const { return i < tokens_.size() ? tokens_[i].text : std::string_view(); }
    bool is(std::size_t i, std::string_view choices) const { return is_one_of(word(i), split_words(choices)); }

    // Replaces the tokens from `first` to `last`, if they are on one line. In `description`, {0} is the old code and
    // {1} is the new code.
    void add(std::size_t first, std::size_t last, const std::string& replacement,
             const char* description = "`{0}` becomes `{1}`") {
        if (last >= tokens_.size() || tokens_[first].line != tokens_[last].line) return;
        const std::string_view old(word(first).begin(), word(last).end());
        mutations_.push_back({.file = file_,
                              .offset = static_cast<std::size_t>(old.data() - text_.data()),
                              .length = old.size(),
                              .replacement = replacement,
                              .line = tokens_[first].line,
                              .change = fmt::format(fmt::runtime(description), truncate_text(old, 60), replacement)});
    }

    // Valid input never reaches such code, or it cannot change the output.
    bool is_ignored() const {
        const auto is_set_up = [](const PythonToken& token) {
            return is_one_of(token.text, {"__name__", "setrecursionlimit", "stack_size", "stderr"});
        };
        return is(0, "import from def class assert raise @") || std::ranges::any_of(tokens_, is_set_up);
    }

    bool ends_a_value(std::size_t i) const {
        if (word(i).empty() || is(i, "return yield in if elif else while and or not lambda")) return false;
        return is_word_char(word(i).front()) || has_substring(")]}\"'", word(i).substr(0, 1));
    }

    void swap_operator_or_function(std::size_t i) {
        const bool is_function = is(i, "min max any all sorted");
        if (is_function ? !is(i + 1, "(") || is(i - 1, ".") : !ends_a_value(i - 1)) return;
        if (is(i + 1, "None")) return;  // as in the type `int | None`
        for (const std::string& other : likely_python_mistakes(word(i))) add(i, i, other);
    }

    void change_number(std::size_t i) {
        const std::optional<std::int64_t> value = is_digit(word(i).front()) ? parse_integer(word(i)) : std::nullopt;
        if (!value) return;
        if (*value > 0) add(i, i, std::to_string(*value - 1));
        if (*value <= 64) add(i, i, std::to_string(*value + 1));
        if (*value >= 1000) add(i, i, std::to_string(*value / 10));
    }

    void drop_modulus(std::size_t i) {
        if (is(i, "%=")) add(i, tokens_.size() - 1, "", "`{0}` is dropped");
        const bool formats_text = word(i - 1).ends_with('"') || word(i - 1).ends_with('\'');
        if (!is(i, "%") || formats_text) return;
        std::size_t last = i + 1;
        if (is(last, "(")) {
            ++last;
            while (last < tokens_.size() && tokens_[last].depth > tokens_[i].depth) ++last;
        }
        if (!is(last + 1, "( [ . **")) add(i, last, "", "`{0}` is dropped");
    }

    void drop_reset() {
        const std::size_t last = tokens_.size() - 1;
        if (is(last - 2, "clear") && is(last - 1, "(") && !is(0, "if elif else for while"))
            add(0, last, "pass", "the reset `{0}` is dropped");
    }

    void drop_special_case() {
        if (!is(0, "if elif")) return;
        const auto ends_condition = [](const PythonToken& token) { return token.text == ":" && token.depth == 0; };
        const auto colon = static_cast<std::size_t>(std::ranges::find_if(tokens_, ends_condition) - tokens_.begin());
        add(0, colon - 1, std::string(word(0)) + " False", "the special case `{0}` is dropped");
    }

    std::size_t file_;
    std::string_view text_;
    const PythonStatement& tokens_;
    std::vector<Mutation>& mutations_;
};

}  // namespace

std::vector<Mutation> find_python_mutations(const Strings& files) {
    std::vector<Mutation> mutations;
    for (std::size_t file = 0; file < files.size(); ++file) {
        for (const PythonStatement& statement : split_python_statements(files[file]))
            PythonMutationFinder(file, files[file], statement, mutations).find_all();
    }
    return mutations;
}

}  // namespace xorjudge::authoring
