// A small tokenizer for all the languages, and the patterns that find definitions and imports in each.
#include "classroom/programs/file_outline.hpp"

#include <algorithm>
#include <map>

#include "base/cpp_directives.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge::classroom {
namespace {

using SourceTokens = std::vector<std::string_view>;

constexpr std::size_t max_literal_size = 240;
constexpr std::size_t max_named_files = 300;
constexpr std::size_t max_parameter_tokens = 200;

FileKind classify_file(const fs::path& name, bool is_source) {
    using enum FileKind;
    static const std::map<std::string, FileKind> kinds{
        {".c", c},       {".java", java},  {".kt", kotlin},     {".go", go},          {".rs", rust},
        {".py", python}, {".py3", python}, {".js", javascript}, {".mjs", javascript}, {".cjs", javascript}};
    if (is_included_file(name)) return header;
    if (!is_source) return data;
    if (is_cpp_source(name)) return cpp;
    const auto kind = kinds.find(name.extension());
    return kind == kinds.end() ? other_source : kind->second;
}

bool is_identifier_byte(char c) {
    return is_word_char(c) || static_cast<unsigned char>(c) >= 0x80;
}

// The size of the string or the character at the start of `text`; 0 if there is none, as for a lifetime in Rust.
std::size_t literal_size(std::string_view text, FileKind kind) {
    if (text.front() != '"' && text.front() != '\'' && text.front() != '`') return 0;
    const bool is_triple = text.starts_with(R"(""")") || (kind == FileKind::python && text.starts_with("'''"));
    const std::string_view quote = text.substr(0, is_triple ? 3 : 1);
    const bool is_character = quote == "'" && kind != FileKind::python && kind != FileKind::javascript;
    const std::size_t end =
        is_character ? std::min<std::size_t>(text.size(), text.starts_with("'\\") ? 10 : 3) : text.size();
    for (std::size_t at = quote.size(); at < end; at += text[at] == '\\' ? 2 : 1) {
        if (text.substr(at).starts_with(quote)) return at + quote.size();
        if (text[at] == '\n' && !is_triple && quote != "`") return is_character ? 0 : at;
    }
    return is_character ? 0 : text.size();
}

// Returns identifiers, literals, single punctuation marks and line ends. Comments are dropped.
SourceTokens tokenize_source(std::string_view text, FileKind kind) {
    SourceTokens tokens;
    const bool is_python = kind == FileKind::python;
    while (!text.empty()) {
        std::size_t size = 0;
        if (text.starts_with(is_python ? "#" : "//")) {
            size = text.find('\n');
        } else if (!is_python && text.starts_with("/*")) {
            size = std::min(text.find("*/", 2), text.size()) + 2;
        } else if (text.starts_with("\\\n") || text.starts_with("\\\r\n")) {
            size = text.find('\n') + 1;
        } else {
            const auto name =
                static_cast<std::size_t>(std::ranges::find_if_not(text, is_identifier_byte) - text.begin());
            size = std::max({name, literal_size(text, kind), std::size_t{1}});
            if (text.front() == '\n' || !is_space(text.front())) tokens.push_back(text.substr(0, size));
        }
        text.remove_prefix(std::min(size, text.size()));
    }
    return tokens;
}

// Reads the outline of one file. It refers to the text, which must outlive it.
class OutlineReader {
public:
    OutlineReader(FileKind kind, std::string_view text)
        : outline_{kind}, text_(text), tokens_(tokenize_source(text, kind)) {}

    FileOutline read() {
        using enum FileKind;
        const FileKind kind = outline_.kind;
        for (const std::string_view token : tokens_) {
            if (is_identifier_byte(token.front())) outline_.words.emplace(token);
            if (is_literal(token) && token.size() <= max_literal_size && may_name_a_file(token))
                outline_.literals.emplace_back(token.substr(1, token.size() - 2));
        }
        if (kind == c || kind == cpp || kind == header) {
            read_includes();
            remove_directives();
            read_functions();
        } else if (kind == python) {
            read_python_imports();
            outline_.main_is_guarded = outline_.words.contains("__name__");
        } else if (kind == javascript) {
            for (std::size_t i = 0; i < tokens_.size(); ++i)
                outline_.main_is_guarded = outline_.main_is_guarded || (at(i) == "require" && at(i + 2) == "main");
        } else {
            read_declarations();
        }
        outline_.imports.resize(std::min(outline_.imports.size(), max_named_files));
        outline_.literals.resize(std::min(outline_.literals.size(), max_named_files));
        return std::move(outline_);
    }

private:
    static bool is_literal(std::string_view token) { return token.size() > 1 && !is_identifier_byte(token.front()); }
    static bool may_name_a_file(std::string_view literal) {
        const std::size_t dot = literal.rfind('.');
        return dot != std::string_view::npos && dot + 2 < literal.size() && !is_digit(literal[dot + 1]) &&
               !is_space(literal[dot + 1]);
    }
    std::string_view at(std::size_t i) const { return i < tokens_.size() ? tokens_[i] : "\n"; }
    bool is_name(std::size_t i) const { return is_identifier_byte(at(i).front()); }

    // Joins the tokens from `i` up to the end of the line or one of `ends`, and leaves `i` there.
    std::string joined_until(std::size_t& i, const Strings& ends) const {
        std::string text;
        for (; at(i) != "\n" && !is_one_of(at(i), ends); ++i) text += at(i);
        return text;
    }

    void read_includes() {
        for (const Directive& directive : scan_directives(text_).directives) {
            const auto name = directive.included_header();
            if (name && name->size() <= max_literal_size) outline_.imports.push_back({*name, !directive.is_quoted()});
        }
    }

    // Leaves only the tokens of the code, and notes whether main() is inside an #if.
    void remove_directives() {
        SourceTokens code;
        int conditions = 0;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            if (at(i) == "main" && at(i + 1) == "(") outline_.main_is_guarded = conditions > 0;
            if (at(i) != "#") {
                if (at(i) != "\n") code.push_back(at(i));
                continue;
            }
            const std::string_view directive = at(++i);
            if (directive.starts_with("if")) ++conditions;
            if (directive == "endif") --conditions;
            while (at(i) != "\n") ++i;
        }
        tokens_ = std::move(code);
    }

    // For C and C++: the functions and the global variables.
    void read_functions() {
        std::vector<bool> scopes;  // for each open brace, whether it is that of a namespace or of extern "C"
        std::size_t statement = 0;
        bool is_local = false;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            const std::string_view token = at(i);
            if (token == "static" || token == "inline" || token == "template") is_local = true;
            if (token == "{") scopes.push_back(at(statement) == "namespace" || at(statement) == "extern");
            if (token == "}" && !scopes.empty()) scopes.pop_back();
            if (token == "{" || token == "}" || token == ";") {
                statement = i + 1;
                is_local = false;
            }
            if (!is_name(i) || i == statement) {
                if (token == "main" && at(i + 1) == "(" && scopes.empty()) outline_.has_main = true;
                continue;
            }
            const bool is_variable = at(i + 1) == ";" || at(i + 1) == "=" || at(i + 1) == "[" || at(i + 1) == ",";
            if (is_variable && at(statement) == "extern") {
                outline_.declared.emplace(token);
            } else if (is_variable && at(i + 1) != "," && !is_local && scopes.empty()) {
                outline_.defined.emplace(token);
            }
            if (at(i + 1) == "(") read_function(i, statement, scopes.empty() && !is_local);
        }
    }

    void read_function(std::size_t name, std::size_t statement, bool is_global) {
        std::size_t end = name + 2;
        for (int open = 1; open > 0 && end < name + max_parameter_tokens; ++end)
            open += at(end) == "(" ? 1 : at(end) == ")" ? -1 : 0;
        while (at(end) == "const" || at(end) == "noexcept") ++end;
        const bool follows_type =
            (is_name(name - 1) || at(name - 1) == "*" || at(name - 1) == "&" || at(name - 1) == ">") &&
            at(statement) != "return" && at(name - 1) != "else";
        if (at(name) == "main" && at(end) != ";" && is_global) outline_.has_main = true;
        if (at(end) == ";" && follows_type) outline_.declared.emplace(at(name));
        if (at(end) != "{" || at(name) == "main" || is_one_of(at(name), {"if", "for", "while", "switch", "catch"}))
            return;
        outline_.defined.emplace(at(name));
        if (!is_global || end - statement > max_parameter_tokens) return;
        std::string signature;
        for (std::size_t i = statement; i < end; ++i) signature.append(at(i)).append(" ");
        outline_.signatures.insert(std::move(signature));
    }

    // For Java, Kotlin, Go and Rust.
    void read_declarations() {
        const bool is_java = outline_.kind == FileKind::java;
        const Strings declaration_keywords =
            split_words(is_java ? "class interface enum record" : "class interface object typealias val var");
        const Strings before_main = split_words(is_java ? "void" : "fun func fn");
        int depth = 0;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            const std::string_view token = at(i);
            depth += token == "{" || token == "(" ? 1 : token == "}" || token == ")" ? -1 : 0;
            if (at(i + 1) == "main" && at(i + 2) == "(" && is_one_of(token, before_main)) outline_.has_main = true;
            if (token == "mod" && is_name(i + 1) && at(i + 2) == ";")
                outline_.imports.push_back({std::string(at(i + 1))});
            if (depth > 0 && is_one_of(token, declaration_keywords) && is_name(i + 1))
                outline_.declared.emplace(at(i + 1));
            if (depth > 0) continue;
            if (token == "package" && outline_.package.empty()) outline_.package = joined_until(++i, {";"});
            if (is_one_of(token, declaration_keywords) && is_name(i + 1)) outline_.defined.emplace(at(i + 1));
            if (token != "fun") continue;
            while (at(i + 1) != "(" && at(i + 1) != "\n") ++i;
            if (at(i) != "main") outline_.defined.emplace(at(i));
        }
    }

    void read_python_imports() {
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            if (at(i) != "import" && at(i) != "from") continue;
            std::string base;
            if (at(i) == "from") {
                base = module_path(joined_until(++i, {"import"})) + "/";
                if (at(i) != "import") continue;
            }
            const bool is_bracketed = at(i + 1) == "(";
            if (is_bracketed) ++i;
            do {
                while (is_bracketed && i + 1 < tokens_.size() && at(i + 1) == "\n") ++i;
                const std::string path = base + module_path(joined_until(++i, {",", "as", ")", ";"}));
                if (path.size() <= max_literal_size) outline_.imports.push_back({path});
                if (at(i) == "as") i += 2;
            } while (at(i) == ",");
        }
    }

    // "a.b" is "a/b", ".a" is "./a" and "..a" is "./../a".
    static std::string module_path(const std::string& name) {
        const std::size_t dots = std::min(name.find_first_not_of('.'), name.size());
        std::string path = dots > 0 ? "./" : "";
        for (std::size_t i = 1; i < dots; ++i) path += "../";
        return path + replace_all(name.substr(dots), ".", "/");
    }

    FileOutline outline_;
    std::string_view text_;
    SourceTokens tokens_;
};

}  // namespace

bool is_included_file(const fs::path& name) {
    return is_header(name) ||
           is_one_of(lowercase(name.extension().string()), {".hxx", ".h++", ".inc", ".inl", ".ipp", ".tpp", ".tcc"});
}

FileOutline outline_file(const fs::path& name, const Content& content, bool is_source) {
    const FileKind kind = classify_file(name, is_source);
    if (kind == FileKind::data || kind == FileKind::other_source) return {kind};
    const std::string text = content.head(mib(1));
    return OutlineReader(kind, without_byte_order_mark(text)).read();
}

}  // namespace xorjudge::classroom
