// Scans line by line, and carries an open comment or raw string from one line to the next.
#include "base/cpp_directives.hpp"

#include <algorithm>
#include <utility>

namespace xorjudge {
namespace {

// Skips comments and literals. It remembers one that is still open at the end of a line.
class LineLexer {
public:
    // The column of the line's first token outside comments, or npos if it has none.
    std::size_t find_first_token(std::string_view line) {
        std::size_t first = std::string_view::npos;
        for (std::size_t at = 0; at < line.size();) {
            if (!closer_.empty()) {
                const std::size_t end = line.find(closer_, at);
                if (end == std::string_view::npos) break;
                at = end + std::exchange(closer_, {}).size();
            } else if (line.substr(at).starts_with("//")) {
                break;
            } else if (line.substr(at).starts_with("/*")) {
                closer_ = "*/";
                at += 2;
            } else {
                if (!is_space(line[at])) first = std::min(first, at);
                at = skip_token(line, at);
            }
        }
        return first;
    }

private:
    std::size_t skip_token(std::string_view line, std::size_t start) {
        const char first = line[start];
        std::size_t at = start + 1;
        if (first == '"' || first == '\'') {
            while (at < line.size() && line[at] != first) at += line[at] == '\\' ? 2 : 1;
            return at + 1;
        }
        if (!is_word_char(first)) return at;
        // A number may have apostrophes in it.
        while (at < line.size() && (is_word_char(line[at]) || (is_digit(first) && line[at] == '\''))) ++at;
        if (!line.substr(at).starts_with('"')) return at;
        const std::size_t delimiter_size = line.substr(at + 1, 17).find('(');
        const bool is_raw_string = is_one_of(line.substr(start, at - start), {"R", "LR", "uR", "UR", "u8R"});
        if (!is_raw_string || delimiter_size == std::string_view::npos) return at;
        closer_ = ")" + std::string(line.substr(at + 1, delimiter_size)) + '"';
        return at + delimiter_size + 2;
    }

    std::string closer_;  // what ends the open comment or raw string; empty if none is open
};

// Reads an identifier or a header name at `at`, and moves `at` past it.
std::string take_directive_word(std::string_view line, std::size_t& at) {
    while (at < line.size() && is_space(line[at])) ++at;
    const std::size_t start = at;
    if (at < line.size() && (line[at] == '"' || line[at] == '<')) {
        at = std::min(line.find(line[at] == '<' ? '>' : '"', at + 1), line.size() - 1) + 1;
    } else {
        while (at < line.size() && is_word_char(line[at])) ++at;
    }
    return std::string(line.substr(start, at - start));
}

}  // namespace

std::optional<std::string> Directive::included_header() const {
    if (!name.starts_with("include") || argument.size() < 3 || is_word_char(argument.front())) return std::nullopt;
    return argument.substr(1, argument.size() - 2);
}

DirectiveScan scan_directives(std::string_view source) {
    DirectiveScan scan;
    LineLexer lexer;
    bool is_continuation = false;
    source = without_byte_order_mark(source);
    for (std::size_t index = 0; !source.empty(); ++index) {
        const std::string_view line = source.substr(0, source.find('\n'));
        source.remove_prefix(std::min(line.size() + 1, source.size()));
        std::size_t at = lexer.find_first_token(line);
        const bool starts_line = !std::exchange(is_continuation, trimmed(line).ends_with('\\'));
        if (at == std::string_view::npos) continue;
        if (!starts_line || line[at++] != '#') {
            scan.ends_with_code = true;
            continue;
        }
        scan.directives.push_back({.name = take_directive_word(line, at),
                                   .argument = take_directive_word(line, at),
                                   .line = index,
                                   .end = at,
                                   .follows_code = std::exchange(scan.ends_with_code, false)});
    }
    return scan;
}

Strings included_headers(std::string_view source) {
    Strings headers;
    for (const Directive& directive : scan_directives(source).directives) {
        if (auto header = directive.included_header()) headers.push_back(std::move(*header));
    }
    return headers;
}

}  // namespace xorjudge
