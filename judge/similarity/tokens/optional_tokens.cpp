#include "similarity/tokens/optional_tokens.hpp"

namespace xorjudge::similarity {
namespace {

// Marks the optional tokens of one file. The tokens must outlive it.
class OptionalTokenFinder {
public:
    explicit OptionalTokenFinder(const Tokens& tokens)
        : tokens_(tokens), closers_(match_brackets(tokens)), is_optional_(tokens.size()) {}

    Tokens remaining_tokens(Language language) {
        Tokens remaining;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            if (is_optional_[i]) continue;
            mark_trailing_comma(i);
            if (language == Language::javascript) mark_arrow_brackets(i);
            if (language == Language::python) {
                mark_outer_brackets(i);
                mark_function_hints(i);
                mark_variable_hint(i);
            }
            if (!is_optional_[i]) remaining.push_back(tokens_[i]);
        }
        return remaining;
    }

private:
    static constexpr std::size_t max_hint_tokens = 100;

    std::string_view at(std::size_t index) const { return text_at(tokens_, index); }

    void mark_brackets(std::size_t opener) {
        is_optional_[opener] = true;
        is_optional_[closers_[opener]] = true;
    }

    void mark_trailing_comma(std::size_t i) {
        if (at(i) == "," && (at(i + 1) == ")" || at(i + 1) == "]" || at(i + 1) == "}")) is_optional_[i] = true;
    }

    void mark_arrow_brackets(std::size_t i) {
        if (at(i) == "(" && closers_[i] == i + 2 && at(i + 3) == "=>") mark_brackets(i);
    }

    void mark_outer_brackets(std::size_t i) {
        static const WordSet keywords = make_word_set("if elif while return");
        if (at(i) != "(" || !keywords.contains(at(i - 1))) return;
        const std::string_view next = at(closers_[i] + 1);
        if (next == ":" || next == ";") mark_brackets(i);
    }

    // `start` is the colon or the arrow before the type.
    void mark_hint(std::size_t start) {
        static const WordSet ends = make_word_set(", = : ; ) {");
        std::size_t end = start + 1;
        while (end < tokens_.size() && end - start < max_hint_tokens && !ends.contains(at(end)))
            end = closers_[end] + 1;
        if (end - start >= max_hint_tokens) return;
        for (std::size_t i = start; i < end; ++i) is_optional_[i] = true;
    }

    void mark_function_hints(std::size_t i) {
        if (at(i) != "(" || at(i - 2) != "def") return;
        for (std::size_t k = i + 1; k < closers_[i]; k = closers_[k] + 1) {
            if (at(k) == ":" && at(k - 2) != "lambda") mark_hint(k);
        }
        if (at(closers_[i] + 1) == "->") mark_hint(closers_[i] + 1);
    }

    // `total: int = 0` or `self.total: int = 0`
    void mark_variable_hint(std::size_t i) {
        if (!tokens_[i].starts_line || tokens_[i].kind != TokenKind::name) return;
        const std::size_t colon = i + (at(i + 1) == "." ? 3 : 1);
        if (at(colon) == ":") mark_hint(colon);
    }

    const Tokens& tokens_;
    std::vector<std::size_t> closers_;
    std::vector<bool> is_optional_;
};

}  // namespace

Tokens without_optional_tokens(const Tokens& tokens, const Syntax& syntax) {
    // C, C++ and Java allow a last comma only in a list of values, and their formatters add none.
    if (syntax.language == Language::c_or_cpp || syntax.language == Language::java) return tokens;
    return OptionalTokenFinder(tokens).remaining_tokens(syntax.language);
}

}  // namespace xorjudge::similarity
