#include "toolchain/java/outline.hpp"

#include <algorithm>

#include "toolchain/source_text.hpp"

namespace xorjudge::toolchain {
namespace {

bool is_identifier_part(char c) {
    return is_word_char(c) || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

// Identifiers and single marks.
std::vector<std::string_view> tokenize_java(std::string_view source) {
    std::vector<std::string_view> tokens;
    while (!source.empty()) {
        const auto word =
            static_cast<std::size_t>(std::ranges::find_if_not(source, is_identifier_part) - source.begin());
        const std::size_t size = std::max<std::size_t>(word, 1);
        if (!is_space(source.front())) tokens.push_back(source.substr(0, size));
        source.remove_prefix(size);
    }
    return tokens;
}

}  // namespace

JavaOutline outline_java(std::string_view source) {
    const std::string code = scan_source(source, {.icpc_code = "java"}).code;
    const std::vector<std::string_view> tokens = tokenize_java(code);
    const auto token = [&](std::size_t i) { return i < tokens.size() ? tokens[i] : std::string_view(" "); };
    JavaOutline outline;
    std::string package;
    std::vector<std::string_view> open;  // for each open brace, the type that it belongs to, if it does
    std::string_view declared;
    bool is_public = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view word = tokens[i];
        const bool declares_type = word == "class" || word == "interface" || word == "enum" ||
                                   (word == "record" && (token(i + 2) == "(" || token(i + 2) == "<"));
        if (word == "package" && open.empty()) {
            while (++i < tokens.size() && tokens[i] != ";") package += tokens[i];
            package += '.';
        } else if (word == "public" && open.empty()) {
            is_public = true;
        } else if (declares_type && is_identifier_part(token(i + 1).front())) {
            declared = token(i + 1);
            if (std::exchange(is_public, false)) outline.public_type = declared;
        } else if (word == "{") {
            open.push_back(std::exchange(declared, {}));
        } else if (word == "}" && !open.empty()) {
            open.pop_back();
        } else if (word == "void" && token(i + 1) == "main" && token(i + 2) == "(" && !open.empty() &&
                   open.size() < 16 && std::ranges::count(open, "") == 0) {
            const std::string name = package + join({open.begin(), open.end()}, "$");
            // One without parameters is most likely a helper that shares the name.
            outline.main_classes.insert(token(i + 3) == ")" ? outline.main_classes.end() : outline.main_classes.begin(),
                                        name);
        }
    }
    return outline;
}

}  // namespace xorjudge::toolchain
