#include "similarity/tokens/definitions.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace xorjudge::similarity {
namespace {

constexpr std::size_t max_heading_tokens = 60;
constexpr std::size_t max_class_depth = 16;

// Finds the definitions in one program's tokens, which must outlive it.
class DefinitionFinder {
public:
    DefinitionFinder(const Tokens& tokens, const Syntax& syntax)
        : tokens_(tokens), syntax_(syntax), closers_(match_brackets(tokens)) {}

    Outline find() const {
        Outline outline{.definitions = {Definition()}, .owners = std::vector<std::size_t>(tokens_.size())};
        std::vector<std::size_t> open{0};
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            while (open.size() > 1 && i > closers_[outline.definitions[open.back()].body]) open.pop_back();
            outline.owners[i] = open.back();
            const Definition& around = outline.definitions[open.back()];
            if (around.is_function || i < around.body || open.size() > max_class_depth) continue;
            std::optional<Definition> found = definition_named_at(i);
            if (!found) continue;
            found->parent = open.back();
            open.push_back(outline.definitions.size());
            outline.definitions.push_back(*found);
            for (std::size_t k = found->first; k <= i; ++k) outline.owners[k] = open.back();
        }
        return outline;
    }

private:
    std::string_view at(std::size_t index) const { return text_at(tokens_, index); }

    std::optional<Definition> definition_named_at(std::size_t name) const {
        static const WordSet class_words = make_word_set("class struct interface enum");
        if (tokens_[name].kind != TokenKind::name) return std::nullopt;
        const bool is_class = class_words.contains(at(name - 1)) && is_class_heading(name);
        const bool has_keyword = name > 0 && at(name - 1) == syntax_.function_keyword;
        if (!is_class && !has_keyword && !is_function_heading(name)) return std::nullopt;
        const std::optional<std::size_t> body = find_body(name);
        if (!body) return std::nullopt;
        const bool starts_with_type = syntax_.function_keyword.empty();
        const std::size_t first = starts_with_type ? statement_start(name) : name - (is_class || has_keyword ? 1 : 0);
        return Definition{.name = name, .body = *body, .first = first, .is_function = !is_class};
    }

    // In C, `struct Point` may also be the type of a variable or of a function's result.
    bool is_class_heading(std::size_t name) const {
        return syntax_.language != Language::c_or_cpp || at(name + 1) == "{" || at(name + 1) == ":";
    }

    // For a function that no keyword introduces.
    bool is_function_heading(std::size_t name) const {
        static const WordSet after_parameters = make_word_set("{ const noexcept override throws -> :");
        const bool is_javascript = syntax_.language == Language::javascript;
        if (is_javascript && at(name + 1) == "=" && at(name - 1) != ".") {
            if (at(name + 2) == "function") return true;
            const std::size_t arrow = name + 2 < tokens_.size() ? closers_[name + 2] + 1 : name;
            return at(arrow) == "=>" && at(arrow + 1) == "{";
        }
        if (!is_javascript && !syntax_.function_keyword.empty()) return false;
        if (at(name + 1) != "(" || at(name - 1) == "new" || at(name - 1) == ".") return false;
        const std::string_view next = at(closers_[name + 1] + 1);
        return is_javascript ? next == "{" : after_parameters.contains(next);
    }

    std::optional<std::size_t> find_body(std::size_t name) const {
        std::size_t i = name + 1;
        for (std::size_t step = 0; step < max_heading_tokens && i < tokens_.size(); ++step, i = closers_[i] + 1) {
            if (at(i) == "{") return closers_[i] > i ? std::optional(i) : std::nullopt;
            if (at(i) == ";" || at(i) == "}" || at(i) == ")") break;
            if (at(i) == syntax_.function_keyword && at(i - 1) != "=") break;
        }
        return std::nullopt;
    }

    std::size_t statement_start(std::size_t name) const {
        std::size_t first = name;
        for (; first > 0 && name - first < max_heading_tokens; --first) {
            if (at(first - 1) == ";" || at(first - 1) == "{" || at(first - 1) == "}") break;
        }
        return first;
    }

    const Tokens& tokens_;
    const Syntax& syntax_;
    std::vector<std::size_t> closers_;
};

// Whether the language or its library may call the function, though the program never names it.
bool is_called_implicitly(const Definition& definition, const Tokens& tokens) {
    static const WordSet names = make_word_set(
        "run call compare compareTo equals hashCode toString iterator constructor cmp partial_cmp eq fmt drop Len Less "
        "Swap");
    const std::string_view name = tokens[definition.name].text;
    return names.contains(name) || name.starts_with("__");
}

// Marks the definitions that can be reached from main() and from the code outside all definitions.
void mark_reachable(Outline& outline, const Tokens& tokens) {
    std::vector<Definition>& definitions = outline.definitions;
    std::vector<std::vector<std::string_view>> mentions(definitions.size());
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::size_t owner = outline.owners[i];
        const bool is_own_name = owner > 0 && definitions[owner].name == i;
        if (tokens[i].kind == TokenKind::name && !is_own_name) mentions[owner].push_back(tokens[i].text);
    }
    std::unordered_map<std::string_view, std::vector<std::size_t>> by_name;
    std::vector<std::vector<std::size_t>> implicit_members(definitions.size());
    for (std::size_t i = 1; i < definitions.size(); ++i) {
        by_name[tokens[definitions[i].name].text].push_back(i);
        if (is_called_implicitly(definitions[i], tokens)) implicit_members[definitions[i].parent].push_back(i);
    }
    mentions[0].emplace_back("main");
    for (std::vector<std::size_t> pending{0}; !pending.empty();) {
        const std::size_t next = pending.back();
        pending.pop_back();
        if (definitions[next].is_used) continue;
        definitions[next].is_used = true;
        pending.push_back(definitions[next].parent);
        pending.insert(pending.end(), implicit_members[next].begin(), implicit_members[next].end());
        for (const std::string_view name : mentions[next]) {
            const auto named = by_name.find(name);
            if (named == by_name.end()) continue;
            pending.insert(pending.end(), named->second.begin(), named->second.end());
            by_name.erase(named);
        }
    }
}

bool used_code_reads_input(const Outline& outline, const Tokens& tokens) {
    static const WordSet input_words = make_word_set(
        "cin scanf scanf_s fscanf fgets gets getc getchar getchar_unlocked fread read stdin Stdin input raw_input open "
        "readline readLine readln readFileSync Scan Scanner BufferedReader");
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const bool is_system_in = tokens[i].text == "System" && text_at(tokens, i + 2) == "in";
        const bool reads = is_system_in || input_words.contains(tokens[i].text);
        if (reads && outline.definitions[outline.owners[i]].is_used) return true;
    }
    return false;
}

}  // namespace

Outline find_definitions(const Tokens& tokens, const Syntax& syntax) {
    Outline outline = DefinitionFinder(tokens, syntax).find();
    mark_reachable(outline, tokens);
    if (used_code_reads_input(outline, tokens)) return outline;
    for (Definition& definition : outline.definitions) definition.is_used = true;
    return outline;
}

}  // namespace xorjudge::similarity
