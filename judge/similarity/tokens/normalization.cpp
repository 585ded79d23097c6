#include "similarity/tokens/normalization.hpp"

#include <optional>

#include "base/text.hpp"
#include "similarity/tokens/definitions.hpp"
#include "similarity/tokens/macros.hpp"
#include "similarity/tokens/optional_tokens.hpp"

namespace xorjudge::similarity {
namespace {

// Library functions that say what a program computes. Those for input and output are missing on purpose, since a
// copy often reads and prints in another way.
bool is_library_function(std::string_view name) {
    static const WordSet names = make_word_set(
        "abs accumulate add append back begin bitCount ceil charAt clear contains containsKey count empty end "
        "enumerate equals erase fill filter find floor front get getOrDefault indexOf insert isEmpty join len length "
        "lower_bound max memset min peek poll pop pop_back pow push push_back put range remove reverse size slice sort "
        "sorted sqrt strcmp strcpy strlen substr substring sum swap top upper_bound zip");
    return names.contains(name);
}

// Turns the tokens of one program into symbols. The tokens must outlive it.
class SymbolReader {
public:
    SymbolReader(const Tokens& tokens, const Syntax& syntax)
        : tokens_(tokens), syntax_(syntax), outline_(find_definitions(tokens, syntax)) {
        for (std::size_t i = 1; i < outline_.definitions.size(); ++i)
            defined_names_.insert(at(outline_.definitions[i].name));
    }

    std::vector<SymbolSequence> read(UnusedCode unused_code) const {
        std::vector<SymbolSequence> sequences(outline_.definitions.size());
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            const Definition& owner = outline_.definitions[outline_.owners[i]];
            if (!owner.is_used && unused_code == UnusedCode::leave_out) continue;
            if (i < owner.body && (!owner.is_function || at(owner.name) == "main")) continue;
            if (const std::optional<std::size_t> last = end_of_ignored_clause(i)) {
                i = *last;
            } else if (is_compared(i)) {
                sequences[outline_.owners[i]].push_back(to_symbol(i));
            }
        }
        return sequences;
    }

private:
    std::string_view at(std::size_t index) const { return text_at(tokens_, index); }

    // If an import or a list of exceptions starts here, this gives its last token.
    std::optional<std::size_t> end_of_ignored_clause(std::size_t start) const {
        const bool is_throws = at(start) == "throws" && tokens_[start].kind == TokenKind::keyword;
        const bool starts_statement = tokens_[start].starts_line || at(start - 1) == ";";
        if (!is_throws && !(starts_statement && syntax_.import_words.contains(at(start)))) return std::nullopt;
        const bool may_lack_semicolon = syntax_.language == Language::javascript || syntax_.language == Language::go ||
                                        syntax_.language == Language::kotlin;
        std::size_t last = start;
        for (; last + 1 < tokens_.size() && at(last) != ";"; ++last) {
            if (is_throws ? at(last + 1) == "{" : may_lack_semicolon && tokens_[last + 1].starts_line) break;
        }
        return last;
    }

    bool is_compared(std::size_t index) const {
        const std::string_view text = at(index);
        if (tokens_[index].kind == TokenKind::ignored_word || text == "{" || text == "}") return false;
        if (text == "::") return at(index - 1) != "std";
        return text != ";" || syntax_.language != Language::javascript;
    }

    Symbol to_symbol(std::size_t index) const {
        const Token& token = tokens_[index];
        Symbol symbol{.range = token.range};
        std::string_view text = token.text;
        if (token.kind == TokenKind::name) {
            const bool is_call = at(index + 1) == "(";
            symbol.is_name = !is_call || !is_library_function(text) || defined_names_.contains(text);
        } else if (token.kind == TokenKind::string && text.size() >= 2) {
            text = text.substr(1, text.size() - 2);  // 'a' and "a" are the same in Python and JavaScript
            symbol.text_size = static_cast<std::uint32_t>(text.size());
        }
        symbol.hash = std::hash<std::string_view>()(text) + (token.kind == TokenKind::string ? 1 : 0);
        return symbol;
    }

    const Tokens& tokens_;
    const Syntax& syntax_;
    Outline outline_;
    WordSet defined_names_;
};

}  // namespace

NormalizedProgram normalize_program(const Files& files, UnusedCode unused_code) {
    NormalizedProgram program;
    for (const File& file : files) {
        if (find_syntax(file.name) == nullptr) continue;
        const auto start = static_cast<std::uint32_t>(program.text.size());
        // Compilers take a carriage return alone for a line end too.
        program.text += replace_all(normalize_newlines(file.content.text()), "\r", "\n");
        program.files.push_back({file.name, {start, static_cast<std::uint32_t>(program.text.size())}});
    }
    if (program.files.empty()) return program;
    const Syntax& syntax = *find_syntax(program.files.back().name);
    Tokens tokens;
    for (const auto& [name, range] : program.files) {
        const std::string_view text = std::string_view(program.text).substr(range.start, range.end - range.start);
        const Syntax& own_syntax = *find_syntax(name);
        const Tokens more = without_optional_tokens(read_tokens(text, own_syntax, range.start), own_syntax);
        tokens.insert(tokens.end(), more.begin(), more.end());
    }
    if (syntax.language == Language::c_or_cpp) tokens = expand_macros(tokens);
    program.sequences = SymbolReader(tokens, syntax).read(unused_code);
    return program;
}

}  // namespace xorjudge::similarity
