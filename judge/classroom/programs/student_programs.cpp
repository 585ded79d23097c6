#include "classroom/programs/student_programs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/regex.hpp>
#include <functional>
#include <ranges>

namespace xorjudge::classroom {
namespace {

using enum FileKind;

constexpr std::size_t max_program_parts = 400;
constexpr std::size_t max_destination_size = 1000;
constexpr std::size_t max_variants = 15;
constexpr std::size_t max_variant_searches = 100;

using FileSet = std::set<std::size_t>;

// Canvas renames a file that is handed in again to helper-1.py, and a browser to "helper (1).py".
fs::path without_copy_number(const fs::path& path) {
    static const boost::regex number(R"((-\d{1,2}|-[0-9a-f]{8}-[-0-9a-f]{27}| ?\(\d+\))+$)");
    return path.parent_path() / (boost::regex_replace(path.stem().string(), number, "") + path.extension().string());
}

bool ends_with_path(const std::string& path, const std::string& end) {
    return path == end || path.ends_with("/" + end);
}

// A test, or a file for the language's tools.
bool is_test_or_tool_file(const fs::path& path) {
    const std::string stem = without_copy_number(path).stem();
    return is_one_of(stem, {"__init__", "setup", "conftest", "tests", "module-info", "package-info"}) ||
           stem.starts_with("test_") || stem.ends_with("_test") || stem.ends_with("Test") || stem.ends_with(".test") ||
           stem.ends_with(".spec") || stem.ends_with(".config");
}

bool is_script(FileKind kind) {
    return kind == python || kind == javascript || kind == other_source;
}

// A student's file, with what is read from it once.
struct OutlinedFile {
    const StudentFile* file;
    std::string plain_name;  // its path without a copy number
    FileOutline outline;
};

// Gathers the files of one program, from the one that it starts from. A file keeps its place among the student's
// folders. Where the program looks for it elsewhere, as an IDE's search path or a course site's renaming allows, it is
// put there too.
class ProgramCollector {
public:
    ProgramCollector(const std::vector<OutlinedFile>& files, std::size_t start, FileSet excluded = {})
        : files_(files), entry_(start), excluded_(std::move(excluded)), kind_(files[start].outline.kind) {
        // A problem's driver imports a script by the name that it had at first.
        const fs::path first_name = files[start].plain_name;
        const auto has_that_name = [&](const OutlinedFile& other) { return other.file->own_path == first_name; };
        const bool is_renamed = is_script(kind_) && std::ranges::none_of(files, has_that_name);
        parts_.push_back({start, places_.emplace_back(is_renamed ? "_/_" / first_name : usual_place(start))});
    }

    StudentProgram collect_program() {
        std::size_t done = 0;
        do {
            for (; done < parts_.size(); ++done) follow(Part(parts_[done]));
        } while (link_one_more());
        return program();
    }

private:
    struct Part {
        std::size_t file = 0;
        fs::path place;
    };
    using FileTest = std::function<bool(const OutlinedFile&)>;

    const fs::path& own(std::size_t file) const { return files_[file].file->own_path; }
    const FileOutline& outline(std::size_t file) const { return files_[file].outline; }
    // Under two more folders, so that "../../x.h" has a place as well.
    fs::path usual_place(std::size_t file) const { return "_/_" / own(file); }
    bool has(std::size_t file) const { return std::ranges::count(parts_, file, &Part::file) > 0; }

    bool is_free(const fs::path& place) const {
        const auto clashes = [&](const fs::path& taken) { return is_within(place, taken) || is_within(taken, place); };
        return place.has_filename() && place.is_relative() && *place.begin() != ".." && place != "." &&
               place.native().size() <= max_destination_size && places_.size() < max_program_parts &&
               std::ranges::none_of(places_, clashes);
    }

    bool add(std::size_t file, const fs::path& place) {
        if (!is_free(place.lexically_normal())) return false;
        parts_.push_back({file, places_.emplace_back(place.lexically_normal())});
        return true;
    }

    // Those in nearer folders come first, and of those the ones with the same copy number as the start.
    std::vector<std::size_t> files_near(std::size_t from, const FileTest& fits) const {
        const auto copy_number = [&](std::size_t file) {
            return own(file).stem().string().substr(fs::path(files_[file].plain_name).stem().native().size());
        };
        std::vector<std::pair<std::tuple<std::ptrdiff_t, std::ptrdiff_t, bool>, std::size_t>> ranked;
        for (std::size_t file = 0; file < files_.size(); ++file) {
            if (file == from || excluded_.contains(file) || !fits(files_[file])) continue;
            const auto [up, down] =
                std::mismatch(own(from).begin(), own(from).end(), own(file).begin(), own(file).end());
            ranked.push_back({{std::distance(up, own(from).end()), std::distance(down, own(file).end()),
                               copy_number(file) != copy_number(entry_)},
                              file});
        }
        std::ranges::sort(ranked);
        std::vector<std::size_t> found;
        found.reserve(ranked.size());
        for (const auto& [distance, file] : ranked) found.push_back(file);
        return found;
    }

    std::optional<std::size_t> nearest_file(std::size_t from, const FileTest& fits) const {
        const std::vector<std::size_t> found = files_near(from, fits);
        return found.empty() ? std::nullopt : std::optional(found.front());
    }

    std::optional<std::size_t> file_at(std::size_t from, const fs::path& path) const {
        const std::string name = path.lexically_normal();
        return nearest_file(from, [&](const OutlinedFile& other) {
            return other.plain_name == name || other.file->own_path.native() == name;
        });
    }

    bool add_beside(const Part& part, const fs::path& name) {
        const auto found = file_at(part.file, own(part.file).parent_path() / name);
        if (found) add(*found, part.place.parent_path() / name);
        return found.has_value();
    }

    void follow(const Part& part) {
        const FileOutline& read = outline(part.file);
        for (const std::string& name : read.imports) {
            if (kind_ == c || kind_ == cpp) follow_include(part, name);
            if (kind_ == python) follow_python_import(part, name);
            if (kind_ == rust) follow_rust_module(part, name);
        }
        if (kind_ != rust && !is_script(kind_)) return;
        for (const std::string& literal : read.literals) follow_literal(part, literal);
    }

    // The letter case and the slashes may be those of Windows, and a course site may have dropped the folders.
    void follow_include(const Part& part, const std::string& include_name) {
        const bool is_bracketed = include_name.starts_with('<');
        const std::string name = include_name.substr(is_bracketed ? 1 : 0);
        const fs::path path = replace_all(name, "\\", "/");
        if (path.is_absolute() || (is_bracketed && !is_included_file(path))) return;
        const auto ending_with = [&](const fs::path& end) {
            return nearest_file(part.file,
                                [lower = lowercase(end.lexically_normal().string())](const OutlinedFile& other) {
                                    return ends_with_path(lowercase(other.plain_name), lower) ||
                                           ends_with_path(lowercase(other.file->own_path.string()), lower);
                                });
        };
        auto found = file_at(part.file, own(part.file).parent_path() / path);
        if (!found) found = ending_with(path);
        if (!found && !is_bracketed) found = ending_with(path.filename());
        if (!found) return;
        add(*found, usual_place(*found));
        included_.insert(*found);
        const fs::path place = (part.place.parent_path() / name).lexically_normal();
        if (is_bracketed) {
            bracketed_.emplace(name, *found);
        } else if (is_free(place)) {
            forwarders_.push_back({*found, places_.emplace_back(place)});
        }
    }

    void follow_python_import(const Part& part, const std::string& module) {
        const bool is_relative = module.starts_with("./");
        const Part base = is_relative ? part : parts_.front();
        fs::path prefix;
        for (const fs::path& name : fs::path(module)) {
            prefix /= name;
            for (const std::string& file : {prefix.string() + ".py", (prefix / "__init__.py").string()}) {
                if (add_beside(base, file) || is_relative) continue;
                const auto found = nearest_file(
                    part.file, [&](const OutlinedFile& other) { return ends_with_path(other.plain_name, file); });
                if (!found || *found == entry_) continue;
                // An IDE finds a package from the project's top. A lone module would hide the standard one of its name
                // if it were moved, so it stays where a change to sys.path can find it.
                const bool is_in_package = file.find('/') != std::string::npos;
                add(*found, is_in_package ? base.place.parent_path() / file : usual_place(*found));
            }
        }
    }

    void follow_rust_module(const Part& part, const std::string& name) {
        for (const fs::path& folder : {fs::path(), part.place.stem()}) {
            if (!add_beside(part, folder / (name + ".rs"))) add_beside(part, folder / name / "mod.rs");
        }
    }

    // A module of JavaScript, or a table of data. A student's own test input is left out, since a program may prefer
    // that file to its standard input.
    void follow_literal(const Part& part, const std::string& literal) {
        static const boost::regex test_data(R"(^(in|out)(put|p)?[\W\d_]|^(test|sample|example)|\.(in|inp|out|ans)$)",
                                            boost::regex::icase);
        const bool is_module = kind_ == javascript && (literal.starts_with("./") || literal.starts_with("../"));
        if (is_module) {
            for (const char* ending : {"", ".js", ".json", "/index.js"}) {
                if (add_beside(part, literal + ending)) return;
            }
        } else if (fs::path(literal).has_extension() &&
                   !boost::regex_search(fs::path(literal).filename().string(), test_data)) {
            add_beside(part, literal);
        }
    }

    template <class Test>
    bool any_part(const Test& test) const {
        return std::ranges::any_of(parts_, [&](const Part& part) { return test(outline(part.file)); });
    }

    // Whether the program uses a type of the file's package that none of its parts defines.
    bool needs_types_from(const FileOutline& other) const {
        const Strings package = split(other.package, '.');
        const auto is_defined = [&](const std::string& name) {
            return any_part(
                [&](const FileOutline& part) { return part.package == other.package && part.defined.contains(name); });
        };
        return std::ranges::any_of(other.defined, [&](const std::string& name) {
            const auto uses = [&](const FileOutline& part) {
                const auto is_named = [&](const std::string& word) { return part.words.contains(word); };
                return is_named(name) && !part.declared.contains(name) &&
                       (part.package == other.package || std::ranges::all_of(package, is_named));
            };
            return any_part(uses) && !is_defined(name);
        });
    }

    // Whether it includes one of the program's headers, or defines what the program only declares.
    bool needs_functions_from(const FileOutline& other) const {
        const auto is_repeated = [&](const std::string& signature) {
            return any_part([&](const FileOutline& part) { return part.signatures.contains(signature); });
        };
        const auto is_header_of_program = [&](const std::string& name) {
            const std::string file = lowercase(name.substr(name.find_last_of("</\\") + 1));
            return std::ranges::any_of(included_, [&](std::size_t header) {
                return ends_with_path(lowercase(files_[header].plain_name), file) ||
                       ends_with_path(lowercase(own(header).string()), file);
            });
        };
        const auto is_missing = [&](const std::string& name) {
            // C lets a function be called with no declaration.
            const auto wants = [&](const FileOutline& part) {
                return part.declared.contains(name) ||
                       (kind_ == c && part.words.contains(name) && is_called(other, name));
            };
            return any_part(wants) && !any_part([&](const FileOutline& part) { return part.defined.contains(name); });
        };
        if (std::ranges::any_of(other.signatures, is_repeated)) return false;
        return std::ranges::any_of(other.defined, is_missing) ||
               std::ranges::any_of(other.imports, is_header_of_program);
    }

    static bool is_called(const FileOutline& library, const std::string& name) {
        return std::ranges::any_of(library.signatures, [&](const std::string& signature) {
            return signature.find(" " + name + " (") != std::string::npos;
        });
    }

    bool needs(const OutlinedFile& other) const {
        const FileOutline& read = other.outline;
        const fs::path folder = other.file->own_path.parent_path();
        const bool is_beside = folder == own(entry_).parent_path();
        // A Java class may have a main() to test it with, and is told apart from the program's by its name.
        if (read.has_main && kind_ != java && !read.main_is_guarded) return false;
        if (kind_ == go) return is_beside && !is_test_or_tool_file(other.plain_name);
        if (kind_ == java || kind_ == kotlin) {
            // Another program's Stack is not this one's, though both are in the default package.
            const bool belongs_to_other_program = read.package == outline(entry_).package && has_other_program(folder);
            return !belongs_to_other_program && needs_types_from(read);
        }
        const auto is_declared_here = [&](const std::string& name) {
            return any_part([&](const FileOutline& part) { return part.declared.contains(name); });
        };
        // A test includes the program's headers too, and so may a file of another program.
        const bool is_test = is_test_or_tool_file(other.plain_name) || read.words.contains("TEST") ||
                             read.words.contains("TEST_CASE") ||
                             (!is_beside && lowercase(folder.filename().string()).starts_with("test"));
        const bool is_separate = read.has_main || is_test || has_other_program(folder);
        return (!is_separate || std::ranges::any_of(read.defined, is_declared_here)) && needs_functions_from(read);
    }

    // Whether the folder holds another program, and not this one.
    bool has_other_program(const fs::path& folder) const {
        return folder != own(entry_).parent_path() && std::ranges::any_of(files_, [&](const OutlinedFile& other) {
                   return other.outline.has_main && other.file->own_path.parent_path() == folder;
               });
    }

    bool link_one_more() {
        if (is_script(kind_) || kind_ == rust) return false;
        if (linkable_.empty())
            linkable_ = files_near(entry_, [&](const OutlinedFile& other) { return other.outline.kind == kind_; });
        return std::ranges::any_of(linkable_, [&](std::size_t file) {
            return !has(file) && needs(files_[file]) && add(file, usual_place(file));
        });
    }

    fs::path top_folder() const {
        fs::path top = places_.front().parent_path();
        for (const fs::path& place : places_) {
            while (!top.empty() && !is_within(place, top)) top = top.parent_path();
        }
        return top;
    }

    // Not a copy of the header, which `#pragma once` would take for another file.
    File forwarder(std::size_t header, const fs::path& place, const std::string& name) const {
        const fs::path target = usual_place(header).lexically_relative(place.parent_path());
        return {name, Content::from_string(fmt::format("#include \"{}\"\n", target.string()))};
    }

    StudentProgram program() {
        if (kind_ == javascript) {
            // It says whether the files are modules.
            const auto manifest = nearest_file(entry_, [&](const OutlinedFile& other) {
                const fs::path name = other.plain_name;
                return name.filename() == "package.json" &&
                       (!name.has_parent_path() || is_within(own(entry_), name.parent_path()));
            });
            if (manifest && parts_.size() > 1) add(*manifest, "_/_" / fs::path(files_[*manifest].plain_name));
        }
        const fs::path top = top_folder();
        const auto name_of_place = [&](const fs::path& place) {
            return top.empty() ? place : place.lexically_relative(top);
        };
        StudentProgram program{.source = {files_[entry_].file->display_path}};
        Source& source = program.source;
        for (const auto& [file, place] : parts_) {
            const bool is_compiled = file == entry_ || (outline(file).kind == kind_ && !included_.contains(file));
            (is_compiled ? source.files : source.headers).push_back({name_of_place(place), files_[file].file->content});
            if (std::ranges::count(program.files, file) == 0) program.files.push_back(file);
        }
        for (const auto& [file, place] : forwarders_)
            source.headers.push_back(forwarder(file, place, name_of_place(place)));
        for (const auto& [name, file] : bracketed_) {
            const fs::path place = (top / name).lexically_normal();
            if (!is_free(place) || name.find("..") != std::string::npos) continue;
            source.headers.push_back(forwarder(file, places_.emplace_back(place), name_of_place(place)));
        }
        if (!is_script(kind_) && kind_ != rust && kind_ != go) return program;
        if (source.files.size() > 1 && kind_ != go) source.entry = source.files.front().name;
        // For imports that only running the program would show.
        for (std::size_t file = 0; file < files_.size(); ++file) {
            const fs::path place = usual_place(file);
            if (outline(file).kind != kind_ || has(file) || excluded_.contains(file) || !is_within(place, top) ||
                !is_free(place))
                continue;
            source.headers.push_back({name_of_place(places_.emplace_back(place)), files_[file].file->content});
        }
        return program;
    }

    const std::vector<OutlinedFile>& files_;
    std::size_t entry_;
    FileSet excluded_;
    FileKind kind_;
    std::vector<Part> parts_;
    std::vector<fs::path> places_;                  // of the parts and the forwarders
    std::vector<Part> forwarders_;                  // where a header is looked for, and is not
    std::map<std::string, std::size_t> bracketed_;  // the student's headers that are included as <name>
    std::set<std::size_t> included_;                // they are not compiled on their own
    std::vector<std::size_t> linkable_;
};

// A student may keep a skeleton beside the solution, or hand a file in twice. Which one is meant cannot be told from
// the names, so each is left out in turn, to see whether another file of its folder takes its place.
std::vector<StudentProgram> find_variants(const StudentProgram& program, const std::vector<OutlinedFile>& files) {
    const auto folder_of = [&](std::size_t file) { return files[file].file->own_path.parent_path(); };
    std::vector<StudentProgram> variants;
    std::vector<std::pair<FileSet, FileSet>> found{{{program.files.begin(), program.files.end()}, {}}};
    std::size_t searches = 0;
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto [parts, earlier_excluded] = found[next];
        for (const std::size_t part : parts) {
            const auto is_alternative = [&, &taken = parts](std::size_t file) {
                return !taken.contains(file) && folder_of(file) == folder_of(part) &&
                       files[file].outline.kind == files[part].outline.kind;
            };
            if (part == program.files.front() ||
                std::ranges::none_of(std::views::iota(std::size_t{0}, files.size()), is_alternative))
                continue;
            if (variants.size() == max_variants || ++searches > max_variant_searches) return variants;
            FileSet excluded = earlier_excluded;
            excluded.insert(part);
            StudentProgram variant = ProgramCollector(files, program.files.front(), excluded).collect_program();
            const FileSet variant_parts(variant.files.begin(), variant.files.end());
            const bool is_known =
                std::ranges::any_of(found, [&](const auto& one) { return one.first == variant_parts; });
            if (is_known || std::ranges::none_of(variant.files, is_alternative)) continue;
            found.emplace_back(variant_parts, excluded);
            variants.push_back(std::move(variant));
        }
    }
    return variants;
}

// A name such as Stack or "string.h" may mean the standard library's, though the student has a file that fits it. So
// the program is also gathered from its own folder alone, and from its first file alone.
std::vector<Source> find_fallbacks(const StudentProgram& program, const std::vector<OutlinedFile>& files) {
    const std::size_t start = program.files.front();
    std::vector<Source> fallbacks;
    std::size_t parts = program.files.size();
    for (const bool keeps_own_folder : {true, false}) {
        if (parts == 1) break;
        FileSet excluded;
        for (std::size_t file = 0; file < files.size(); ++file) {
            const bool is_beside =
                files[file].file->own_path.parent_path() == files[start].file->own_path.parent_path();
            if (file != start && !(keeps_own_folder && is_beside)) excluded.insert(file);
        }
        StudentProgram smaller = ProgramCollector(files, start, excluded).collect_program();
        if (smaller.files.size() >= parts) continue;
        parts = smaller.files.size();
        fallbacks.push_back(std::move(smaller.source));
    }
    return fallbacks;
}

bool has_print_call(const StudentProgram& program, const std::vector<OutlinedFile>& files) {
    return std::ranges::any_of(program.files, [&](std::size_t file) {
        const FileOutline& outline = files[file].outline;
        const auto is_used = [&](const char* word) { return outline.words.contains(word); };
        return outline.kind == other_source ||
               std::ranges::any_of(std::array{"print", "stdout", "write", "console", "writeSync"}, is_used);
    });
}

}  // namespace

std::vector<StudentProgram> find_student_programs(const std::vector<StudentFile>& given) {
    std::vector<OutlinedFile> files;
    files.reserve(given.size());
    for (const StudentFile& file : given)
        files.push_back(
            {&file, without_copy_number(file.own_path), outline_file(file.own_path, file.content, file.is_source)});

    std::map<std::size_t, StudentProgram> candidates;
    std::set<std::size_t> used;
    // A file with no main() that no program needs is still judged, so that its author learns why it fails.
    for (const bool takes_libraries : {false, true}) {
        for (std::size_t start = 0; start < files.size(); ++start) {
            const FileOutline& outline = files[start].outline;
            const bool is_library = !outline.has_main && !is_script(outline.kind);
            if (outline.kind == header || outline.kind == data || is_library != takes_libraries) continue;
            if (is_library && used.contains(start)) continue;
            StudentProgram& program = candidates[start] = ProgramCollector(files, start).collect_program();
            if (is_test_or_tool_file(given[start].own_path)) continue;
            used.insert(program.files.begin() + 1, program.files.end());
            if (is_library) continue;
            // A script with too few files would compile, and fail later for a false cause.
            if (!is_script(outline.kind)) program.fallbacks = find_fallbacks(program, files);
            program.variants = find_variants(program, files);
            for (const StudentProgram& variant : program.variants)
                used.insert(variant.files.begin() + 1, variant.files.end());
        }
    }

    std::vector<StudentProgram> programs;
    for (auto& [start, program] : candidates) {
        const FileOutline& outline = files[start].outline;
        const bool runs = is_script(outline.kind) ? has_print_call(program, files) : outline.has_main;
        const bool is_helper = used.contains(start) || is_test_or_tool_file(given[start].own_path);
        program.role = !runs ? ProgramRole::incomplete : is_helper ? ProgramRole::helper : ProgramRole::main;
        for (StudentProgram& variant : program.variants) variant.role = program.role;
        // What is a part of another program, and cannot run by itself, has no verdict of its own.
        if (runs || !is_helper || candidates.size() == 1) programs.push_back(std::move(program));
    }
    return programs;
}

}  // namespace xorjudge::classroom
