#include "toolchain/entry_point.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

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
        const bool is_library = has_substring(file.name, "node_modules/") || has_substring(file.name, "site-packages/");
        if (language.is_source_file(file.name) && !is_library) names.push_back(file.name);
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

}  // namespace xorjudge::toolchain
