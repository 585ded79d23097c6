#include "similarity/tokens/macros.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace xorjudge::similarity {
namespace {

using TokenSpan = std::span<const Token>;

constexpr int max_macro_depth = 8;
constexpr std::size_t max_copied_tokens = 200'000;
constexpr std::size_t max_alias_tokens = 40;
constexpr std::size_t max_call_tokens = 400;
constexpr std::size_t max_macro_parameters = 32;

struct Macro {
    bool takes_arguments = false;
    std::vector<std::string_view> parameters;
    TokenSpan body;
    bool is_expanding = false;
};

// The arguments of a macro's use, and the number of tokens that they take with their brackets.
struct MacroCall {
    std::vector<TokenSpan> arguments;
    std::size_t size = 0;  // 0 if there is no list of arguments
};

MacroCall read_macro_call(TokenSpan tokens) {
    if (tokens.empty() || tokens.front().text != "(") return {};
    MacroCall call;
    std::size_t start = 1;
    int depth = 0;
    for (std::size_t i = 0; i < std::min(tokens.size(), max_call_tokens); ++i) {
        if (tokens[i].text == "(") ++depth;
        if (tokens[i].text == ")") --depth;
        if (depth > 1 || (depth == 1 && tokens[i].text != ",")) continue;
        call.arguments.push_back(tokens.subspan(start, i - start));
        start = i + 1;
        if (depth > 0) continue;
        call.size = start;
        return call;
    }
    return {};
}

bool starts_directive(const Token& token) {
    return token.text == "#" && token.starts_line;
}

// If the tokens start with `#if 0`, this is the number of them before its #else, #elif or #endif. Otherwise it is 0.
std::size_t disabled_code_size(TokenSpan tokens) {
    const bool is_disabled = tokens.size() > 3 && starts_directive(tokens[0]) && tokens[1].text == "if" &&
                             tokens[2].text == "0" && tokens[3].starts_line;
    if (!is_disabled) return 0;
    int depth = 0;
    for (std::size_t i = 3; i + 1 < tokens.size(); ++i) {
        if (!starts_directive(tokens[i])) continue;
        const std::string_view word = tokens[i + 1].text;
        if (depth == 0 && (word == "endif" || word.starts_with("el"))) return i;
        if (word.starts_with("if")) ++depth;
        if (word == "endif") --depth;
    }
    return tokens.size();
}

// Expands the macros of one program. It refers to the program's tokens, which must outlive it.
class MacroExpander {
public:
    Tokens read(TokenSpan tokens) {
        while (!tokens.empty()) {
            std::size_t size = disabled_code_size(tokens);
            if (size == 0) size = read_directive(tokens);
            if (size == 0) size = read_alias(tokens);
            if (size == 0) size = expand_first(tokens, 0);
            tokens = tokens.subspan(size);
        }
        return std::move(result_);
    }

private:
    // This and the next two functions return the number of tokens that they have read.
    std::size_t read_directive(TokenSpan tokens) {
        if (!starts_directive(tokens.front())) return 0;
        std::size_t size = 1;
        while (size < tokens.size() && !tokens[size].starts_line) ++size;
        if (size < 3 || tokens[1].text != "define") return size;
        Macro macro{.body = tokens.subspan(3, size - 3)};
        macro.takes_arguments = size > 3 && tokens[3].text == "(" && tokens[3].range.start == tokens[2].range.end;
        if (macro.takes_arguments) {
            const MacroCall call = read_macro_call(macro.body);
            if (call.arguments.size() > max_macro_parameters) return size;
            for (const TokenSpan parameter : call.arguments)
                macro.parameters.push_back(parameter.empty() ? "" : parameter.front().text);
            macro.body = macro.body.subspan(call.size);
        }
        macros_[tokens[2].text] = macro;
        return size;
    }

    std::size_t read_alias(TokenSpan tokens) {
        const bool is_typedef = tokens.front().text == "typedef";
        if (!is_typedef && tokens.front().text != "using") return 0;
        for (std::size_t end = 1; end < std::min(tokens.size(), max_alias_tokens) && tokens[end].text != "{"; ++end) {
            if (tokens[end].text != ";") continue;
            const Token& name = tokens[is_typedef ? end - 1 : 1];
            if (end < 3 || name.kind != TokenKind::name || (!is_typedef && tokens[2].text != "=")) return 0;
            macros_[name.text] = {.body = is_typedef ? tokens.subspan(1, end - 2) : tokens.subspan(3, end - 3)};
            return end + 1;
        }
        return 0;
    }

    std::size_t expand_first(TokenSpan tokens, int depth) {
        const auto found = macros_.find(tokens.front().text);
        const bool is_macro = found != macros_.end() && !found->second.is_expanding;
        const bool takes_arguments = is_macro && found->second.takes_arguments;
        const MacroCall call = takes_arguments ? read_macro_call(tokens.subspan(1)) : MacroCall();
        const bool is_within_limits = depth < max_macro_depth && copied_ < max_copied_tokens;
        if (!is_macro || !is_within_limits || (takes_arguments && call.size == 0)) {
            result_.push_back(tokens.front());
            return 1;
        }
        Macro& macro = found->second;
        const Tokens replacement = substitute(macro, call, tokens.front().range);
        macro.is_expanding = !takes_arguments;  // an argument may use the same macro
        for (TokenSpan rest = replacement; !rest.empty();) rest = rest.subspan(expand_first(rest, depth + 1));
        macro.is_expanding = false;
        return 1 + call.size;
    }

    Tokens substitute(const Macro& macro, const MacroCall& call, TextRange use) {
        Tokens replacement;
        for (const Token& token : macro.body) {
            const auto parameter = std::ranges::find(macro.parameters, token.text);
            const auto index = static_cast<std::size_t>(parameter - macro.parameters.begin());
            if (parameter != macro.parameters.end() && index < call.arguments.size()) {
                replacement.insert(replacement.end(), call.arguments[index].begin(), call.arguments[index].end());
            } else {
                replacement.push_back({.kind = token.kind, .text = token.text, .range = use});
            }
            if (copied_ + replacement.size() >= max_copied_tokens) break;
        }
        copied_ += std::max(replacement.size(), macro.body.size());
        return replacement;
    }

    std::unordered_map<std::string_view, Macro> macros_;
    std::size_t copied_ = 0;
    Tokens result_;
};

}  // namespace

Tokens expand_macros(const Tokens& tokens) {
    return MacroExpander().read(tokens);
}

}  // namespace xorjudge::similarity
