#include "stress/explain/crash_report.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace xorjudge::stress {
namespace {

// What follows `lead` on the first line that has it, up to `end`.
std::optional<std::string> text_after(std::string_view text, std::string_view prefix, std::string_view end = "\n") {
    const std::size_t start = text.find(prefix);
    if (start == std::string_view::npos) return std::nullopt;
    text.remove_prefix(start + prefix.size());
    return truncate_text(trimmed(text.substr(0, std::min(text.find(end), text.find('\n')))), 300);
}

std::string describe_library_assertion(const std::string& condition) {
    if (condition.find("size()") != std::string::npos || condition.find("_Nm") != std::string::npos)
        return "an index is outside its vector, array or string";
    if (condition.find("empty()") != std::string::npos) return "an element is taken from an empty container";
    return "a rule of the standard library is broken: " + condition;
}

std::string describe_memory_error(const std::string& kind, std::string_view errors) {
    const std::string access = errors.find("WRITE") != std::string_view::npos ? "writes" : "reads";
    if (kind == "heap-buffer-overflow") return "it " + access + " outside a vector or an allocated array";
    if (kind == "global-buffer-overflow") return "it " + access + " outside a global array";
    if (kind.find("stack-buffer-") != std::string::npos) return "it " + access + " outside a local array";
    if (kind == "heap-use-after-free")
        return "it " + access +
               " memory that was freed, as when a vector has grown since a reference into it was taken";
    if (kind.starts_with("stack-use-after")) return "it " + access + " a local variable that no longer exists";
    if (kind == "stack-overflow") return "the stack overflowed, most likely in a recursion that does not end";
    if (kind == "SEGV")
        return "it " + access + " an address that is not its own, through a bad pointer or an index far out of range";
    if (kind == "FPE") return "it divides by zero";
    if (kind == "ABRT") return "it calls abort()";
    if (kind == "attempting") return "it frees memory twice, or memory that it did not allocate";
    if (kind == "requested" || kind == "allocator") return "it asks for more memory than there is";
    return "AddressSanitizer reports " + kind;
}

std::optional<std::string> describe_crash(const std::string& errors) {
    if (auto undefined = text_after(errors, ": runtime error: ")) return undefined;
    if (const auto thrown = text_after(errors, "after throwing an instance of '", "'")) {
        const auto what = text_after(errors, "what():");
        return "nothing catches a " + *thrown + (what ? " (" + *what + ")" : "");
    }
    if (const auto condition = text_after(errors, "Assertion '", "' failed"))
        return describe_library_assertion(*condition);
    if (const auto condition = text_after(errors, "Assertion `", "' failed"))
        return "the assertion " + *condition + " fails";
    if (const auto kind = text_after(errors, "ERROR: AddressSanitizer: ", " "))
        return describe_memory_error(*kind, errors);
    return std::nullopt;
}

std::optional<CrashCause> parse_single_report(const std::string& errors, const Files& files) {
    const auto cause = describe_crash(errors);
    if (!cause) return std::nullopt;
    for (const std::string& line : split(errors, '\n')) {
        if (!trimmed(line).starts_with('#') && line.find(": runtime error: ") == std::string::npos) continue;
        for (const File& file : files) {
            const std::size_t position = line.find(file.name + ":");
            if (position == std::string::npos ||
                (position > 0 && line[position - 1] != '/' && line[position - 1] != ' '))
                continue;
            std::size_t number = 0;
            std::from_chars(line.data() + position + file.name.size() + 1, line.data() + line.size(), number);
            const Strings source = split(file.content.text(), '\n');
            if (number > 0 && number <= source.size())
                return CrashCause{*cause, file.name, number, std::string(trimmed(source[number - 1]))};
        }
    }
    return CrashCause{*cause};
}

}  // namespace

// UBSan goes on after each report, since many are harmless here: a hash that overflows seldom crashes anything.
std::optional<CrashCause> parse_crash_report(const std::string& errors, const Files& files) {
    Strings reports(1);
    for (const std::string& line : split(errors, '\n')) {
        const bool follows_warning = reports.back().find(": runtime error: ") != std::string::npos;
        const bool is_trace = trimmed(line).starts_with('#');
        if (line.find(": runtime error: ") != std::string::npos || (follows_warning && !is_trace))
            reports.emplace_back();
        reports.back() += line + "\n";
    }
    std::vector<CrashCause> causes;
    for (const std::string& report : reports) {
        if (auto cause = parse_single_report(report, files)) causes.push_back(std::move(*cause));
    }
    if (causes.empty()) return std::nullopt;
    // The last is what ended the run, and the first on the same line says why most exactly.
    return *std::ranges::find_if(causes, [&](const CrashCause& cause) {
        return cause.file == causes.back().file && cause.line == causes.back().line &&
               (&cause == &causes.back() || cause.cause.find("overflow") == std::string::npos);
    });
}

std::optional<CrashCause> parse_recursion_error(const std::string& errors, const Files& files) {
    if (errors.find("maximum recursion depth exceeded") == std::string::npos) return std::nullopt;
    CrashCause crash{"the recursion goes about 1,000 calls deep or more on this small input, so check that it ends"};
    std::map<std::string, int> counts;
    int max_count = 0;
    for (const std::string& line : split(errors, '\n')) {
        const auto path = text_after(line, "File \"", "\"");
        const auto number = text_after(line, "\", line ", ",");
        if (!path || !number) continue;
        const auto file =
            std::ranges::find_if(files, [&](const File& one) { return ("/" + *path).ends_with("/" + one.name); });
        if (file == files.end() || ++counts[line] <= max_count) continue;
        std::size_t index = 0;
        std::from_chars(number->data(), number->data() + number->size(), index);
        const Strings source = split(file->content.text(), '\n');
        if (index == 0 || index > source.size()) continue;
        max_count = counts[line];
        crash = {crash.cause, file->name, index, std::string(trimmed(source[index - 1]))};
    }
    return crash;
}

}  // namespace xorjudge::stress
