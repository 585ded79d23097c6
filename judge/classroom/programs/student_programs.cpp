// Chooses the entry points among a student's files, and gives each program its variants, its fallbacks and its role.
#include "classroom/programs/student_programs.hpp"

#include <boost/regex.hpp>
#include <ranges>

#include "classroom/programs/program_collector.hpp"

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

}  // namespace xorjudge::classroom
