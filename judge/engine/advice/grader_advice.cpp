// Advice for a submission that does not fit the problem's grader.
#include <fmt/core.h>

#include "engine/advice/advice.hpp"

namespace xorjudge::engine {
namespace {

// What follows the first `prefix` in the message, up to any of the characters in `ends`. Empty if there is no prefix.
std::string message_after(const std::string& message, std::string_view prefix, const char* ends) {
    const std::size_t at = message.find(prefix);
    if (at == std::string::npos) return {};
    const std::string rest = message.substr(at + prefix.size());
    return std::string(trimmed(rest.substr(0, rest.find_first_of(ends))));
}

std::string missing_definition(const std::string& what) {
    return fmt::format(
        "The program does not define {}. In this problem the jury's grader calls your code, so use exactly the names "
        "and the parameters that the statement gives.",
        truncate_text(what, 300));
}

// Each linker has its own words.
Advice advice_on_linking(const std::string& message, const std::string& entry) {
    for (const std::string& line : split(message, '\n')) {
        const bool names_main = line.ends_with(": main") || contains_any(line, {"`main'", "'main'"});
        if (names_main && contains_any(line, {"multiple definition", "duplicate symbol"}))
            return "Remove your function main(). In this problem the jury's grader has main(), and it calls the "
                   "functions that the statement asks you to write.";
        if (has_substring(line, entry + ": No such file") || has_substring(line, entry + "' file not found"))
            return fmt::format("Do not include {}. The judge links your program with the jury's grader.", entry);
    }
    for (const char* prefix : {"undefined symbol: ", "undefined reference to `", "undefined reference to '"}) {
        const std::string name = message_after(message, prefix, "'\n");
        if (!name.empty()) return missing_definition("the function " + name);
    }
    return {};
}

// An error in the submission's own file may cause those in the grader's, and speaks for itself.
Advice advice_on_java_grader(const std::string& message, const Grader& grader, const std::string& entry) {
    if (const std::string name = message_after(message, "duplicate class: ", "\n"); !name.empty())
        return fmt::format("The class {} is defined twice. If the jury's grader has this name, rename your class.",
                           name);
    for (const std::string& line : split(message, '\n')) {
        const std::size_t end = line.find(".java:");
        if (end == std::string::npos || !has_substring(line, "error")) continue;
        const std::string file = fs::path(line.substr(0, end) + ".java").lexically_normal();
        if (find_file(grader.files, file) == nullptr) return {};
    }
    if (!has_substring(message, entry + ":")) return {};
    const std::string symbol = replace_all(message_after(message, "symbol:", "\n"), "variable ", "class ");
    return missing_definition(symbol.empty() ? "what the grader needs" : "the " + symbol);
}

// The names in each line such as `from fish import a, b` that is always run.
Strings names_imported_from(const std::string& code, const std::string& module) {
    Strings names;
    const std::string start = "from " + module + " import ";
    for (const std::string& line : split(code, '\n')) {
        if (!line.starts_with(start)) continue;
        const std::string list = line.substr(start.size(), line.find(';') - start.size());
        for (const std::string& item : split(replace_all(replace_all(list, "(", " "), ")", " "), ',')) {
            const Strings words = split_words(item);
            if (!words.empty() && std::ranges::all_of(words.front(), is_word_char)) names.push_back(words.front());
        }
    }
    return names;
}

// The name in each call such as `fish.count(`, if the code has `import fish`.
Strings functions_called_in(const std::string& code, const std::string& module) {
    Strings names;
    if (!has_substring("\n" + code, "\nimport " + module + "\n")) return names;
    for (std::size_t at = 0; (at = code.find(module + ".", at + 1)) != std::string::npos;) {
        const std::size_t start = at + module.size() + 1;
        std::size_t end = start;
        while (end < code.size() && is_word_char(code[end])) ++end;
        const bool is_module = !is_word_char(code[at - 1]) && code[at - 1] != '.';
        if (is_module && end < code.size() && code[end] == '(') names.push_back(code.substr(start, end - start));
    }
    return names;
}

}  // namespace

Advice advice_on_grader(const Grader& grader, const Language& language, const std::string& message) {
    const std::string entry = toolchain::find_grader_entry(grader, language);
    if (entry.empty()) return {};
    if (language.is_c_or_cpp()) return advice_on_linking(message, entry);
    return language.entry_is_class ? advice_on_java_grader(message, grader, entry) : Advice{};
}

Advice find_missing_python_function(const Source& source, const Grader& grader, const Language& language) {
    if (!language.is_python() || grader.submission_name.empty()) return {};
    const File* entry = find_file(grader.files, toolchain::find_grader_entry(grader, language));
    if (entry == nullptr) return {};
    const toolchain::SourceScan own = scan_sources(source.files, language);
    // With any of these a program may define a name that is nowhere in its code.
    for (const char* dynamic : {"import*", "exec(", "eval(", "globals(", "locals(", "vars(", "setattr(", "__getattr__",
                                "__dict__", "sys.modules"}) {
        if (own.has_code(dynamic)) return {};
    }
    const std::string code = scan_sources({*entry}, language).code;
    const auto is_defined = [&](const std::string& name) { return own.has_word(name); };
    for (const std::string& name : names_imported_from(code, grader.submission_name)) {
        if (!is_defined(name)) return missing_definition("the function " + name);
    }
    // The grader may call some of these only if they exist.
    const Strings called = functions_called_in(code, grader.submission_name);
    if (called.empty() || std::ranges::any_of(called, is_defined)) return {};
    return missing_definition("the function " + called.front());
}

}  // namespace xorjudge::engine
