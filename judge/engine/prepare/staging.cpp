#include "engine/prepare/staging.hpp"

#include <algorithm>
#include <ranges>
#include "problem/package_dir.hpp"

namespace xorjudge {
namespace {

constexpr Bytes largest_source = mib(16);  // a larger file in a program is data, and is left as it is
constexpr std::size_t most_companions = 1000;

class Stager {
public:
    Stager(const Engine& engine, const Problem& problem, Source& source)
        : engine_(engine), problem_(problem), source_(source), package_(problem) {
        std::error_code missing;
        const fs::path whole = fs::absolute(source.path);
        beside_ = fs::weakly_canonical(whole.parent_path()).lexically_relative(fs::canonical(problem.folder));
        base_ = fs::is_directory(whole, missing) ? beside_ / whole.filename() : beside_;
    }

    void add_includes_of(
        const File file) {  // NOLINT(performance-unnecessary-value-param): the list that holds it grows
        const bool is_in_library = find_file(from_top_, file.name) != nullptr;
        for (const std::string& name : included_names(file.content)) {
            const std::string place = (fs::path(file.name).parent_path() / name).lexically_normal();
            if (name.empty() || name.starts_with('/') || has(place) || has(name) ||
                source_.companions.size() + from_top_.size() >= most_companions)
                continue;
            const fs::path in_library = engine_.settings.bundled_folder / name;
            if (is_library_header(name) && std::ranges::all_of(split(name, '/'), is_valid_name) &&
                fs::is_regular_file(in_library)) {
                from_top_.push_back({name, Content::file(in_library)});
                add_includes_of(from_top_.back());
            } else if (const auto content = is_in_library ? std::nullopt : find(place, name)) {
                source_.companions.push_back(with_constants({place, *content}, problem_));
                add_includes_of(source_.companions.back());
            }
        }
    }

    // Where an include leads upwards, the program moves down by as many folders, which keep their names.
    void finish() {
        std::ptrdiff_t levels = 0;
        for (const fs::path name : source_.companions | std::views::transform(&File::name))
            levels = std::max(levels, std::count(name.begin(), name.end(), ".."));
        fs::path prefix;
        for (fs::path real = fs::weakly_canonical(problem_.folder / base_); levels-- > 0; real = real.parent_path())
            prefix = (real.has_filename() ? real.filename() : "top") / prefix;
        for (File& file : source_.companions) {
            // For #include <testlib.h>.
            if (!prefix.empty() && find_file(problem_.headers, file.name) != nullptr) from_top_.push_back(file);
            file.name = (prefix / file.name).lexically_normal();
        }
        for (File& file : source_.files) file.name = prefix / file.name;
        if (!source_.entry.empty()) source_.entry = prefix / source_.entry;
        for (File& file : from_top_) put_file(source_.companions, std::move(file));
    }

private:
    bool has(const std::string& name) const {
        return find_file(source_.files, name) != nullptr || find_file(source_.companions, name) != nullptr ||
               find_file(from_top_, name) != nullptr;
    }

    std::optional<Content> find(const std::string& place, const std::string& name) const {
        const File* shared = find_file(problem_.headers, fs::path(name).filename().string());
        // One that the reader made, such as params.h, stands even where another tool left an old copy.
        if (shared != nullptr && shared->content.path().empty()) return shared->content;
        if (!fs::path(name).has_extension()) return std::nullopt;  // <vector> is never the package's
        for (const fs::path& path : {base_ / place, beside_ / place}) {
            if (package_.has_file(path)) return package_.file(path);
        }
        return shared != nullptr && !name.starts_with("sys/") && !name.starts_with("bits/")
                   ? std::optional(shared->content)
                   : std::nullopt;
    }

    const Engine& engine_;
    const Problem& problem_;
    Source& source_;
    Tree package_;
    fs::path beside_;  // the folder that the program lies in, from the package's
    fs::path base_;    // likewise, the one that its files' names start from
    Files from_top_;   // found by the compiler's search path
};

}  // namespace

File with_constants(File file, const Problem& problem) {
    if (!problem.constants.empty() && !problem.uses_testlib() && file.content.size() <= largest_source) {
        file.content = Content::of(substitute_constants(file.content.text(), problem.constants));
    }
    // Windows' way to read and print 64 bits compiles here too, but means an int with a width of 64.
    if (problem.format == Format::polygon && file.content.size() <= largest_source && file.name.ends_with(".cpp"))
        file.content = Content::of(replace_all(file.content.text(), "%I64", "%ll"));
    return file;
}

Words included_names(const Content& content) {
    Words names;
    for (const std::string& line : split(without_byte_order_mark(content.head(largest_source)), '\n')) {
        const std::string_view rest = trimmed(line);
        if (!rest.starts_with('#') || !trimmed(rest.substr(1)).starts_with("include")) continue;
        const std::size_t open = rest.find_first_of("\"<");
        const std::size_t close = rest.find_first_of("\">", open + 1);
        if (open != std::string_view::npos && close != std::string_view::npos) {
            names.emplace_back(rest.substr(open + 1, close - open - 1));
        }
    }
    return names;
}

bool is_library_header(const std::string& name) {
    return name.starts_with("generators/") || name.starts_with("solutions/");
}

Source staged(const Engine& engine, const Problem& problem, Source source) {
    for (File& file : source.files) file = with_constants(std::move(file), problem);
    Stager stager(engine, problem, source);
    for (const File& file : source.files) stager.add_includes_of(file);
    stager.finish();
    return source;
}

}  // namespace xorjudge
