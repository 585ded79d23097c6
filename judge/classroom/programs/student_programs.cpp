// Chooses the entry points among a student's files, and gives each program its variants, its fallbacks and its role.
// It also decides which other source files a program in C, C++, Java, Kotlin or Go must be compiled with.
#include "classroom/programs/student_programs.hpp"

#include <boost/regex.hpp>

#include <ranges>

namespace xorjudge::classroom {
namespace {

using enum FileKind;

constexpr std::size_t max_variants = 15;
constexpr std::size_t max_variant_searches = 100;

// Canvas renames a file that is submitted again to helper-1.py, and a browser to "helper (1).py".
fs::path without_copy_number(const fs::path& path) {
    static const boost::regex number(R"((-\d{1,2}|-[0-9a-f]{8}-[-0-9a-f]{27}| ?\(\d+\))+$)");
    return path.parent_path() / (boost::regex_replace(path.stem().string(), number, "") + path.extension().string());
}

// A student may keep a skeleton beside the solution, or submit a file twice. The names do not tell which file is meant.
// So each part is excluded in turn, to see whether another file of its folder takes its place.
std::vector<StudentProgram> find_variants(const StudentProgram& program, const OutlinedFiles& files) {
    std::vector<StudentProgram> variants;
    // The parts of each program so far, and the files that were excluded to get it.
    std::vector<std::pair<FileSet, FileSet>> found{{{program.files.begin(), program.files.end()}, {}}};
    std::size_t searches = 0;
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto [parts, earlier_excluded] = found[next];
        for (const std::size_t part : parts) {
            const auto is_alternative = [&, &taken = parts](std::size_t file) {
                return !taken.contains(file) && files[file].folder() == files[part].folder() &&
                       files[file].outline.kind == files[part].outline.kind;
            };
            if (part == program.files.front() ||
                std::ranges::none_of(std::views::iota(std::size_t{0}, files.size()), is_alternative))
                continue;
            if (variants.size() == max_variants || ++searches > max_variant_searches) return variants;
            FileSet excluded = earlier_excluded;
            excluded.insert(part);
            StudentProgram variant = collect_program(files, program.files.front(), excluded);
            const FileSet variant_parts(variant.files.begin(), variant.files.end());
            const bool is_known = std::ranges::count(found | std::views::keys, variant_parts) > 0;
            if (is_known || std::ranges::none_of(variant.files, is_alternative)) continue;
            found.emplace_back(variant_parts, excluded);
            variants.push_back(std::move(variant));
        }
    }
    return variants;
}

// A name such as Stack or "string.h" may mean the standard library's, though the student has a file that fits it. So
// the program is also collected from its own folder alone, and from its first file alone.
std::vector<Source> find_fallbacks(const StudentProgram& program, const OutlinedFiles& files) {
    const std::size_t entry = program.files.front();
    std::vector<Source> fallbacks;
    std::size_t parts = program.files.size();
    for (const bool keeps_own_folder : {true, false}) {
        if (parts == 1) break;
        FileSet excluded;
        for (std::size_t file = 0; file < files.size(); ++file) {
            const bool is_beside = files[file].folder() == files[entry].folder();
            if (file != entry && !(keeps_own_folder && is_beside)) excluded.insert(file);
        }
        StudentProgram smaller = collect_program(files, entry, excluded);
        if (smaller.files.size() >= parts) continue;
        parts = smaller.files.size();
        fallbacks.push_back(std::move(smaller.source));
    }
    return fallbacks;
}

// A script that prints nothing is probably a module, and no program.
bool has_print_call(const StudentProgram& program, const OutlinedFiles& files) {
    return std::ranges::any_of(program.files, [&](std::size_t file) {
        const FileOutline& outline = files[file].outline;
        const auto is_used = [&](const char* word) { return outline.words.contains(word); };
        return outline.kind == other_source ||
               std::ranges::any_of(std::array{"print", "stdout", "write", "console", "writeSync"}, is_used);
    });
}

using enum FileKind;
using PartOutlines = std::vector<const FileOutline*>;

// Whether any part has `name` in the given set of its outline.
bool any_part_has(const PartOutlines& parts, std::set<std::string> FileOutline::*names, const std::string& name) {
    return std::ranges::any_of(parts, [&](const FileOutline* part) { return (part->*names).contains(name); });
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
        const auto is_its_signature = [&](const std::string& signature) {
            return has_substring(signature, " " + name + " (");
        };
        // C lets a function be called with no declaration.
        const bool is_called = other.kind == c && any_part_has(parts, &FileOutline::words, name) &&
                               std::ranges::any_of(other.signatures, is_its_signature);
        return (is_called || any_part_has(parts, &FileOutline::declared, name)) &&
               !any_part_has(parts, &FileOutline::defined, name);
    });
}

}  // namespace

bool is_test_or_tool_file(const fs::path& path) {
    const std::string stem = without_copy_number(path).stem();
    return is_one_of(stem, {"__init__", "setup", "conftest", "tests", "module-info", "package-info"}) ||
           stem.starts_with("test_") || stem.ends_with("_test") || stem.ends_with("Test") || stem.ends_with(".test") ||
           stem.ends_with(".spec") || stem.ends_with(".config");
}

bool is_script(FileKind kind) {
    return kind == python || kind == javascript || kind == other_source;
}

std::vector<StudentProgram> find_student_programs(const std::vector<StudentFile>& given) {
    OutlinedFiles files;
    files.reserve(given.size());
    for (const StudentFile& file : given)
        files.push_back(
            {file, without_copy_number(file.own_path), outline_file(file.own_path, file.content, file.is_source)});

    std::map<std::size_t, StudentProgram> candidates;
    std::set<std::size_t> used;
    // A file with no main() that no program needs is still judged, so that its author learns why it fails.
    for (const bool takes_libraries : {false, true}) {
        for (std::size_t entry = 0; entry < files.size(); ++entry) {
            const FileOutline& outline = files[entry].outline;
            const bool is_library = !outline.has_main && !is_script(outline.kind);
            if (outline.kind == header || outline.kind == data || is_library != takes_libraries) continue;
            if (is_library && used.contains(entry)) continue;
            StudentProgram& program = candidates[entry] = collect_program(files, entry);
            if (is_test_or_tool_file(given[entry].own_path)) continue;
            used.insert(program.files.begin() + 1, program.files.end());
            if (is_library) continue;
            // A script gets no fallbacks: with too few files it would still start, and fail for a misleading reason.
            if (!is_script(outline.kind)) program.fallbacks = find_fallbacks(program, files);
            program.variants = find_variants(program, files);
            for (const StudentProgram& variant : program.variants)
                used.insert(variant.files.begin() + 1, variant.files.end());
        }
    }

    std::vector<StudentProgram> programs;
    for (auto& [entry, program] : candidates) {
        const FileOutline& outline = files[entry].outline;
        const bool runs = is_script(outline.kind) ? has_print_call(program, files) : outline.has_main;
        const bool is_helper = used.contains(entry) || is_test_or_tool_file(given[entry].own_path);
        program.role = !runs ? ProgramRole::incomplete : is_helper ? ProgramRole::helper : ProgramRole::main;
        for (StudentProgram& variant : program.variants) variant.role = program.role;
        // A file that belongs to another program, and cannot run alone, gets no verdict of its own.
        if (runs || !is_helper || candidates.size() == 1) programs.push_back(std::move(program));
    }
    return programs;
}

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

    const auto is_declared = [&](const std::string& name) {
        return any_part_has(outlines, &FileOutline::declared, name);
    };
    const auto is_duplicate = [&](const std::string& text) {
        return any_part_has(outlines, &FileOutline::signatures, text);
    };
    const auto is_header_of_program = [&](const Import& include) {
        const std::string name = include.name.substr(include.name.find_last_of("/\\") + 1);
        return std::ranges::any_of(included, [&](std::size_t file) { return has_path_suffix(files[file], name); });
    };
    // A test includes the program's headers too, and so may a file of another program.
    const bool is_test = is_test_or_tool_file(candidate.plain_name) || other.words.contains("TEST") ||
                         other.words.contains("TEST_CASE") ||
                         (!is_beside && lowercase(folder.filename().string()).starts_with("test"));
    const bool is_separate = other.has_main || is_test || is_in_other_program;
    if (is_separate && std::ranges::none_of(other.defined, is_declared)) return false;
    if (std::ranges::any_of(other.signatures, is_duplicate)) return false;
    return needs_functions_from(outlines, other) || std::ranges::any_of(other.imports, is_header_of_program);
}

}  // namespace xorjudge::classroom
