#include "toolchain/source_layout.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "toolchain/java/classes.hpp"
#include "toolchain/source_text.hpp"

namespace xorjudge::toolchain {
namespace {

std::string file_stem(const std::string& name) {
    return fs::path(name).stem();
}

// Without the packages that npm installs, and without a virtualenv.
Strings source_names(const Files& files, const Language& language) {
    Strings names;
    for (const File& file : files) {
        const bool is_installed =
            has_substring(file.name, "node_modules/") || has_substring(file.name, "site-packages/");
        if (language.is_source_file(file.name) && !is_installed) names.push_back(file.name);
    }
    std::ranges::sort(names);
    return names;
}

std::string shallowest_named(Strings names, const std::string& stem) {
    std::erase_if(names, [&](const std::string& name) { return lowercase(file_stem(name)) != stem; });
    const auto depth = [](const std::string& name) { return std::ranges::count(name, '/'); };
    return names.empty() ? "" : std::ranges::min(names, {}, depth);
}

std::string entry_in_package_json(const Files& files) {
    const File* file = find_file(files, "package.json");
    if (file == nullptr || file->content.size() > kib(64)) return {};
    const auto package = nlohmann::json::parse(file->content.text(), nullptr, false);
    if (!package.is_object() || !package.contains("main") || !package["main"].is_string()) return {};
    const std::string name = fs::path(package["main"].get<std::string>()).lexically_normal();
    for (const std::string& spelling : {name, name + ".js"}) {
        if (find_file(files, spelling) != nullptr) return spelling;
    }
    return {};
}

// The words of its import statements, and the stems of the relative paths that it names.
std::set<std::string> imported_names(const SourceScan& source) {
    std::set<std::string> names;
    for (std::string line : split(source.code, '\n')) {
        std::ranges::replace_if(line, std::not_fn(is_word_char), ' ');
        const Strings words = split_words(line);
        if (is_one_of("import", words) || is_one_of("mod", words)) names.insert(words.begin(), words.end());
    }
    for (const std::string& literal : source.literals) {
        if (literal.starts_with("./") || literal.starts_with("../")) names.insert(file_stem(literal));
    }
    return names;
}

bool is_auxiliary(const std::string& name) {
    const std::string stem = lowercase(file_stem(name));
    return is_one_of(stem, {"__init__", "setup", "conftest", "test", "tests"}) || stem.starts_with("test_") ||
           stem.ends_with("_test") || stem.ends_with(".test") || stem.ends_with(".spec") || stem.ends_with(".config");
}

// Leaves `names` as it is if none would be left.
void narrow_candidates(Strings& names, const std::function<bool(const std::string&)>& keeps) {
    if (std::ranges::any_of(names, keeps)) std::erase_if(names, std::not_fn(keeps));
}

File with_normalized_source(File file, const Language& language) {
    if (language.is_source_file(file.name))
        file.content = Content::from_string(normalize_source(file.content.text(), language));
    return file;
}

// Compilers know an extension only in its usual letter case.
std::string with_usual_extension(const std::string& name, const Language& language) {
    const std::string extension = fs::path(name).extension();
    if (!language.is_source_file(name) || is_one_of(extension, language.extensions)) return name;
    return fs::path(name).replace_extension(lowercase(extension));
}

// Node before 20.19 reads a .js file as CommonJS, whatever is in it.
bool is_javascript_module(const File& file, const Language& language) {
    if (file.name.ends_with(".mjs") || file.name.ends_with(".cjs")) return file.name.ends_with(".mjs");
    return std::ranges::any_of(split(scan_source(file.content.text(), language).code, '\n'), [](const auto& line) {
        return line.starts_with("import ") || line.starts_with("import{") || line.starts_with("export ");
    });
}

// A single file takes the entry point's name, so that a random.py does not hide the module of that name; but not where
// the problem's own driver is the entry point, and imports it.
std::string name_for_single_file(const File& file, bool has_driver, const Language& language) {
    if (!language.entry.empty() && !has_driver) {
        if (language.icpc_code != "javascript") return language.entry;
        if (is_javascript_module(file, language)) return fs::path(language.entry).replace_extension(".mjs");
        return file.name.ends_with(".cjs") ? fs::path(language.entry).replace_extension(".cjs").string()
                                           : language.entry;
    }
    const auto is_plain = [](char c) { return is_word_char(c) || c == '.' || c == '-' || c == '/'; };
    const bool is_plain_name = is_word_char(file.name.front()) && std::ranges::all_of(file.name, is_plain);
    const bool fits = is_plain_name && language.is_source_file(file.name) && !file.name.ends_with("_test.go");
    return fits ? with_usual_extension(file.name, language) : "submission" + language.extensions.front();
}

void name_java_files(Files& files, const Language& language) {
    for (File& file : files) {
        if (!language.is_source_file(file.name)) continue;
        const std::string type = outline_java(file.content.text()).public_type;
        const std::string name = fs::path(file.name).replace_filename(type + language.extensions.front());
        if (!type.empty() && type.size() < 200 && find_file(files, name) == nullptr) file.name = name;
    }
}

std::string main_class(const Files& files, const Language& language) {
    Strings candidates;
    for (const File& file : files) {
        if (!language.is_source_file(file.name)) continue;
        const JavaOutline outline = outline_java(file.content.text());
        for (const std::string& name : outline.main_classes) {
            const std::string simple = name.substr(name.rfind('.') + 1);
            if (simple == "Main" && name == outline.main_classes.front()) return name;
            candidates.insert(simple == outline.public_type ? candidates.begin() : candidates.end(), name);
        }
    }
    return candidates.empty() ? "Main" : candidates.front();
}

void choose_entry_class(SourceLayout& layout, const Files& included, const Language& language) {
    // Some clients name the class's file.
    if (const File* file = find_file(layout.files, layout.entry)) layout.entry = main_class({*file}, language);
    if (const std::string driver = conventional_entry(included, language); !driver.empty())
        layout.entry = main_class({*find_file(included, driver)}, language);
    layout.is_entry_required = !layout.entry.empty();
    if (layout.entry.empty()) layout.entry = main_class(layout.files, language);
}

void choose_entry_file(SourceLayout& layout, const Language& language) {
    if (!layout.entry.empty()) {
        if (find_file(layout.files, layout.entry) == nullptr)
            layout.error = fmt::format("there is no {} to start from", layout.entry);
        return;
    }
    const Strings entries = possible_entries(layout.files, language);
    if (entries.size() == 1) {
        layout.entry = entries.front();
        return;
    }
    layout.error =
        fmt::format("there is no {} to start from, and any of {} could be the program; rename the right one to main{}",
                    language.entry, truncate_text(join(entries, ", "), 300), language.extensions.front());
}

// The Kotlin compiler accepts a program without one.
bool lacks_kotlin_main(const SourceLayout& layout, const Language& language) {
    return language.icpc_code == "kotlin" && std::ranges::none_of(layout.files, [&](const File& file) {
               return language.is_source_file(file.name) &&
                      scan_source(file.content.text(), language).has_code("funmain(");
           });
}

}  // namespace

std::string conventional_entry(const Files& files, const Language& language) {
    if (find_file(files, language.entry) != nullptr) return language.entry;
    const Strings names = source_names(files, language);
    const std::string main = shallowest_named(names, "main");
    const std::string own = shallowest_named(names, lowercase(file_stem(language.entry)));
    const bool prefers_own = !own.empty() && std::ranges::count(own, '/') <= std::ranges::count(main, '/');
    return main.empty() || prefers_own ? own : main;
}

Strings possible_entries(const Files& files, const Language& language) {
    const bool is_javascript = language.icpc_code == "javascript";
    if (std::string name = is_javascript ? entry_in_package_json(files) : ""; !name.empty()) return {std::move(name)};
    if (std::string name = conventional_entry(files, language); !name.empty()) return {std::move(name)};

    Strings names = source_names(files, language);
    narrow_candidates(names, std::not_fn(is_auxiliary));
    std::map<std::string, SourceScan> scans;
    std::set<std::string> imported;
    for (const std::string& name : names) {
        scans[name] = scan_source(find_file(files, name)->content.text(), language);
        std::set<std::string> own = imported_names(scans[name]);
        own.erase(file_stem(name));
        imported.merge(own);
    }
    narrow_candidates(names, [&](const std::string& name) { return !imported.contains(file_stem(name)); });
    narrow_candidates(names, [&](const std::string& name) {
        return is_one_of(lowercase(file_stem(name)), {"index", "app"});
    });
    narrow_candidates(names, [&](const std::string& name) {
        const SourceScan& scan = scans[name];
        return scan.has_word("__name__") || scan.has_code("fnmain(") || scan.has_word("input") ||
               scan.has_word("stdin") || scan.has_word("readFileSync");
    });
    return names;
}

SourceLayout lay_out_sources(const Source& source, const Files& included, const Language& language) {
    SourceLayout layout{.files = source.files, .entry = source.entry};
    std::vector<File*> own_sources;
    for (File& file : layout.files) {
        if (layout.files.size() == 1 || language.is_source_file(file.name)) own_sources.push_back(&file);
    }
    for (File* file : own_sources) {
        layout.error = find_encoding_error(*file);
        if (!layout.error.empty()) return layout;
        file->content = Content::from_string(normalize_source(file->content.text(), language));
    }

    const std::string driver = language.entry.empty() ? "" : conventional_entry(included, language);
    const bool imports_package_files =
        !language.entry.empty() &&
        std::ranges::any_of(source.headers, [&](const File& file) { return language.is_source_file(file.name); });
    const bool is_single = own_sources.size() == 1 && !imports_package_files &&
                           (source.entry.empty() || source.entry == own_sources[0]->name);
    if (own_sources.size() == 1 && imports_package_files && layout.entry.empty()) layout.entry = own_sources[0]->name;
    if (is_single) {
        File& single = *own_sources[0];
        layout.original_filename = std::exchange(single.name, name_for_single_file(single, !driver.empty(), language));
        layout.entry = language.entry.empty() ? "" : single.name;
    }
    for (File* file : own_sources) {
        const std::string name = with_usual_extension(file->name, language);
        if (find_file(layout.files, name) != nullptr) continue;
        if (layout.entry == file->name) layout.entry = name;
        file->name = name;
    }
    if (language.entry_is_class) name_java_files(layout.files, language);
    if (is_single) layout.compiled_filename = own_sources[0]->name;
    if (!driver.empty()) layout.entry = driver;

    for (const File& file : included) put_file(layout.files, with_normalized_source(file, language));
    std::ranges::sort(layout.files, {}, &File::name);
    for (const File& file : layout.files) {
        if (language.is_source_file(file.name)) layout.sources.push_back("./" + file.name);
    }
    for (const File& file : source.headers) {
        if (find_file(layout.files, file.name) == nullptr)
            layout.files.push_back(with_normalized_source(file, language));
    }

    if (layout.sources.empty()) {
        layout.error = fmt::format("the program has no {} file", language.name);
    } else if (language.entry_is_class) {
        choose_entry_class(layout, included, language);
    } else if (!language.entry.empty()) {
        choose_entry_file(layout, language);
    } else if (lacks_kotlin_main(layout, language)) {
        layout.error = "there is no function `fun main()` to start from";
    }
    for (const File& file : language.startup_files) put_file(layout.files, file);
    return layout;
}

}  // namespace xorjudge::toolchain
