// Follows the includes and imports of a program, and gives each of its files a place in the build folder.
#include "classroom/programs/program_collector.hpp"

#include <boost/regex.hpp>
#include <ranges>

namespace xorjudge::classroom {
namespace {

using enum FileKind;

constexpr std::size_t max_program_parts = 400;
constexpr std::size_t max_place_size = 1000;

bool ends_with_path(const std::string& path, const std::string& end) {
    return path == end || path.ends_with("/" + end);
}

// Holds one program while its files are being found. A file keeps its place among the student's folders. The program
// may look for it elsewhere, because of an IDE's search path or a course site's renaming, and then it is put there too.
class ProgramCollector {
public:
    ProgramCollector(const OutlinedFiles& files, std::size_t entry, const FileSet& excluded)
        : files_(files), entry_(entry), excluded_(excluded), kind_(files[entry].outline.kind) {
        // A problem's driver imports a script by its original name, so the copy number goes.
        const fs::path original_name = files[entry].plain_name;
        const auto has_that_name = [&](const OutlinedFile& other) { return other.own_path == original_name; };
        const bool is_renamed = is_script(kind_) && std::ranges::none_of(files, has_that_name);
        parts_.push_back({entry, places_.emplace_back(is_renamed ? "_/_" / original_name : usual_place(entry))});
    }

    StudentProgram collect() {
        std::size_t done = 0;
        do {
            for (; done < parts_.size(); ++done) follow(ProgramPart(parts_[done]));
        } while (link_one_more());
        return to_program();
    }

private:
    using FileTest = std::function<bool(const OutlinedFile&)>;

    const fs::path& own_path(std::size_t file) const { return files_[file].own_path; }
    const FileOutline& outline(std::size_t file) const { return files_[file].outline; }
    // It lies under two extra folders, so that "../../x.h" has a place as well.
    fs::path usual_place(std::size_t file) const { return "_/_" / own_path(file); }
    bool has(std::size_t file) const { return std::ranges::count(parts_, file, &ProgramPart::file) > 0; }

    bool is_free(const fs::path& place) const {
        const auto conflicts = [&](const fs::path& taken) {
            return is_within(place, taken) || is_within(taken, place);
        };
        return place.has_filename() && place.is_relative() && *place.begin() != ".." && place != "." &&
               place.native().size() <= max_place_size && places_.size() < max_program_parts &&
               std::ranges::none_of(places_, conflicts);
    }

    bool add(std::size_t file, const fs::path& place) {
        if (!is_free(place.lexically_normal())) return false;
        parts_.push_back({file, places_.emplace_back(place.lexically_normal())});
        return true;
    }

    // The files that fit, nearest folder first. Within a folder, those with the copy number of the entry point come
    // first.
    std::vector<std::size_t> files_near(std::size_t from, const FileTest& fits) const {
        const auto copy_number = [&](std::size_t file) {
            return own_path(file).stem().string().substr(fs::path(files_[file].plain_name).stem().native().size());
        };
        const auto distance = [&](std::size_t file) {
            const auto [up, down] = std::ranges::mismatch(own_path(from), own_path(file));
            return std::tuple(std::distance(up, own_path(from).end()), std::distance(down, own_path(file).end()),
                              copy_number(file) != copy_number(entry_));
        };
        std::multimap<decltype(distance(from)), std::size_t> ranked;
        for (std::size_t file = 0; file < files_.size(); ++file) {
            if (file != from && !excluded_.contains(file) && fits(files_[file])) ranked.emplace(distance(file), file);
        }
        const auto found = ranked | std::views::values;
        return {found.begin(), found.end()};
    }

    std::optional<std::size_t> nearest_file(std::size_t from, const FileTest& fits) const {
        const std::vector<std::size_t> found = files_near(from, fits);
        return found.empty() ? std::nullopt : std::optional(found.front());
    }

    std::optional<std::size_t> file_at(std::size_t from, const fs::path& path) const {
        const std::string name = path.lexically_normal();
        return nearest_file(from, [&](const OutlinedFile& other) {
            return other.plain_name == name || other.own_path.native() == name;
        });
    }

    bool add_beside(const ProgramPart& part, const fs::path& name) {
        const auto found = file_at(part.file, files_[part.file].folder() / name);
        if (found) add(*found, part.place.parent_path() / name);
        return found.has_value();
    }

    void follow(const ProgramPart& part) {
        for (const Import& module : outline(part.file).imports) {
            if (kind_ == c || kind_ == cpp) follow_include(part, module);
            if (kind_ == python) follow_python_import(part, module.name);
            if (kind_ == rust) follow_rust_module(part, module.name);
        }
        if (kind_ != rust && !is_script(kind_)) return;
        for (const std::string& literal : outline(part.file).literals) follow_literal(part, literal);
    }

    // The letter case and the slashes may be those of Windows, and a course site may have dropped the folders.
    void follow_include(const ProgramPart& part, const Import& include) {
        const fs::path path = replace_all(include.name, "\\", "/");
        if (path.is_absolute() || (include.is_bracketed && !is_included_file(path))) return;
        const auto ending_with = [&](const fs::path& end) {
            const std::string suffix = end.lexically_normal();
            return nearest_file(part.file, [&](const OutlinedFile& other) { return has_path_suffix(other, suffix); });
        };
        auto found = file_at(part.file, files_[part.file].folder() / path);
        if (!found) found = ending_with(path);
        if (!found && !include.is_bracketed) found = ending_with(path.filename());
        if (!found) return;
        add(*found, usual_place(*found));
        included_.insert(*found);
        const fs::path place = (part.place.parent_path() / include.name).lexically_normal();
        if (include.is_bracketed) {
            bracketed_.emplace(include.name, *found);
        } else if (is_free(place)) {
            forwarders_.push_back({*found, places_.emplace_back(place)});
        }
    }

    void follow_python_import(const ProgramPart& part, const std::string& module) {
        const bool is_relative = module.starts_with("./");
        const ProgramPart base = is_relative ? part : parts_.front();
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

    void follow_rust_module(const ProgramPart& part, const std::string& name) {
        for (const fs::path& folder : {fs::path(), part.place.stem()}) {
            if (!add_beside(part, folder / (name + ".rs"))) add_beside(part, folder / name / "mod.rs");
        }
    }

    // A string may name a JavaScript module or a data file. A student's own test input is left out, since a program may
    // prefer that file to its standard input.
    void follow_literal(const ProgramPart& part, const std::string& literal) {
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

    bool link_one_more() {
        if (is_script(kind_) || kind_ == rust) return false;
        if (linkable_.empty())
            linkable_ = files_near(entry_, [&](const OutlinedFile& other) { return other.outline.kind == kind_; });
        return std::ranges::any_of(linkable_, [&](std::size_t file) {
            return !has(file) && should_link(files_, parts_, included_, files_[file]) && add(file, usual_place(file));
        });
    }

    fs::path top_folder() const {
        fs::path top = places_.front().parent_path();
        for (const fs::path& place : places_) {
            while (!top.empty() && !is_within(place, top)) top = top.parent_path();
        }
        return top;
    }

    // A file at `place` that only includes the real header. `#pragma once` would take a copy for a different header.
    File forwarder(std::size_t header, const fs::path& place, const std::string& name) const {
        const fs::path target = usual_place(header).lexically_relative(place.parent_path());
        return {name, Content::from_string("#include \"" + target.string() + "\"\n")};
    }

    StudentProgram to_program() {
        if (kind_ == javascript) {
            // package.json says whether the files are modules.
            const auto manifest = nearest_file(entry_, [&](const OutlinedFile& other) {
                const fs::path name = other.plain_name;
                return name.filename() == "package.json" &&
                       (!name.has_parent_path() || is_within(own_path(entry_), name.parent_path()));
            });
            if (manifest && parts_.size() > 1) add(*manifest, "_/_" / fs::path(files_[*manifest].plain_name));
        }
        const fs::path top = top_folder();
        const auto name_at = [&](const fs::path& place) { return top.empty() ? place : place.lexically_relative(top); };
        StudentProgram program{.source = {files_[entry_].display_path}};
        Source& source = program.source;
        for (const auto& [file, place] : parts_) {
            const bool is_compiled = file == entry_ || (outline(file).kind == kind_ && !included_.contains(file));
            (is_compiled ? source.files : source.headers).push_back({name_at(place), files_[file].content});
            if (std::ranges::count(program.files, file) == 0) program.files.push_back(file);
        }
        for (const auto& [file, place] : forwarders_) source.headers.push_back(forwarder(file, place, name_at(place)));
        for (const auto& [name, file] : bracketed_) {
            const fs::path place = (top / name).lexically_normal();
            if (!is_free(place) || has_substring(name, "..")) continue;
            source.headers.push_back(forwarder(file, places_.emplace_back(place), name_at(place)));
        }
        if (!is_script(kind_) && kind_ != rust && kind_ != go) return program;
        if (source.files.size() > 1 && kind_ != go) source.entry = source.files.front().name;
        // The other files of the language are there too, for imports that happen only when the program runs.
        for (std::size_t file = 0; file < files_.size(); ++file) {
            const fs::path place = usual_place(file);
            if (outline(file).kind != kind_ || has(file) || excluded_.contains(file)) continue;
            if (is_within(place, top) && is_free(place))
                source.headers.push_back({name_at(places_.emplace_back(place)), files_[file].content});
        }
        return program;
    }

    const OutlinedFiles& files_;
    std::size_t entry_;
    const FileSet& excluded_;
    FileKind kind_;
    std::vector<ProgramPart> parts_;
    std::vector<fs::path> places_;                  // of the parts and the forwarders
    std::vector<ProgramPart> forwarders_;           // the places where a header is looked for, but does not lie
    std::map<std::string, std::size_t> bracketed_;  // the student's headers that are included as <name>
    FileSet included_;                              // files that are included, and so not compiled alone
    std::vector<std::size_t> linkable_;
};

}  // namespace

bool has_path_suffix(const OutlinedFile& file, const std::string& suffix) {
    const std::string lower = lowercase(suffix);
    return ends_with_path(lowercase(file.plain_name), lower) ||
           ends_with_path(lowercase(file.own_path.string()), lower);
}

StudentProgram collect_program(const OutlinedFiles& files, std::size_t entry, const FileSet& excluded) {
    return ProgramCollector(files, entry, excluded).collect();
}

}  // namespace xorjudge::classroom
