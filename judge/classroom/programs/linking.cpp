// Decides which other source files a program in C, C++, Java, Kotlin or Go must be compiled with.

#include "classroom/programs/program_collector.hpp"

namespace xorjudge::classroom {
namespace {

using enum FileKind;
using PartOutlines = std::vector<const FileOutline*>;

// Whether any part has `name` in the given set of its outline.
bool any_part_has(const PartOutlines& parts, std::set<std::string> FileOutline::*names, const std::string& name) {
    return std::ranges::any_of(parts, [&](const FileOutline* part) { return (part->*names).contains(name); });
}

bool any_part_shares(const PartOutlines& parts, std::set<std::string> FileOutline::*names, const auto& wanted) {
    return std::ranges::any_of(wanted, [&](const std::string& name) { return any_part_has(parts, names, name); });
}

// Whether the program uses a type that `other` defines, and that none of its parts defines in the same package.
bool needs_types_from(const PartOutlines& parts, const FileOutline& other) {
    const Strings package = split(other.package, '.');
    return std::ranges::any_of(other.defined, [&](const std::string& name) {
        const auto uses = [&](const FileOutline* part) {
            const auto is_named = [&](const std::string& word) { return part->words.contains(word); };
            return is_named(name) && !part->declared.contains(name) &&
                   (part->package == other.package || std::ranges::all_of(package, is_named));
        };
        const auto defines = [&](const FileOutline* part) {
            return part->package == other.package && part->defined.contains(name);
        };
        return std::ranges::any_of(parts, uses) && std::ranges::none_of(parts, defines);
    });
}

// Whether `other` defines a function or a variable that the program only declares.
bool needs_functions_from(const PartOutlines& parts, const FileOutline& other) {
    return std::ranges::any_of(other.defined, [&](const std::string& name) {
        const auto is_its_signature = [&](const std::string& text) { return has_substring(text, " " + name + " ("); };
        // C lets a function be called with no declaration.
        const bool is_called = other.kind == c && any_part_has(parts, &FileOutline::words, name) &&
                               std::ranges::any_of(other.signatures, is_its_signature);
        return (is_called || any_part_has(parts, &FileOutline::declared, name)) &&
               !any_part_has(parts, &FileOutline::defined, name);
    });
}

}  // namespace

bool should_link(const OutlinedFiles& files, const std::vector<ProgramPart>& parts, const FileSet& included,
                 const OutlinedFile& candidate) {
    const OutlinedFile& entry = files[parts.front().file];
    const FileOutline& other = candidate.outline;
    const fs::path folder = candidate.folder();
    const bool is_beside = folder == entry.folder();
    // A Java class may have a main() to test it with. Its class name tells it apart from the program's own.
    if (other.has_main && other.kind != java && !other.main_is_guarded) return false;
    if (other.kind == go) return is_beside && !is_test_or_tool_file(candidate.plain_name);

    PartOutlines outlines;
    for (const ProgramPart& part : parts) outlines.push_back(&files[part.file].outline);
    const auto has_main_there = [&](const OutlinedFile& file) {
        return file.outline.has_main && file.folder() == folder;
    };
    const bool is_in_other_program = !is_beside && std::ranges::any_of(files, has_main_there);
    // Another program's Stack is not this one's, although both are in the default package.
    if (other.kind == java || other.kind == kotlin)
        return !(is_in_other_program && other.package == entry.outline.package) && needs_types_from(outlines, other);

    const auto is_header_of_program = [&](const Import& include) {
        const std::string name = include.name.substr(include.name.find_last_of("/\\") + 1);
        return std::ranges::any_of(included, [&](std::size_t file) { return has_path_suffix(files[file], name); });
    };
    // A test includes the program's headers too, and so may a file of another program.
    const bool is_test = is_test_or_tool_file(candidate.plain_name) || other.words.contains("TEST") ||
                         other.words.contains("TEST_CASE") ||
                         (!is_beside && lowercase(folder.filename().string()).starts_with("test"));
    const bool is_separate = other.has_main || is_test || is_in_other_program;
    if (is_separate && !any_part_shares(outlines, &FileOutline::declared, other.defined)) return false;
    if (any_part_shares(outlines, &FileOutline::signatures, other.signatures)) return false;
    return needs_functions_from(outlines, other) || std::ranges::any_of(other.imports, is_header_of_program);
}

}  // namespace xorjudge::classroom
