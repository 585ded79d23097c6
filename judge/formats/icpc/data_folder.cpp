#include "formats/icpc/data_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include "formats/readers.hpp"
#include "formats/samples.hpp"

namespace xorjudge {
namespace {

// The names in one folder of data/, in which 1.ANS or Big.ans may be the answer to 1.in or big.in.
class CaseNames {
public:
    explicit CaseNames(const std::vector<Tree::Entry>& entries) : entries_(entries) {
        for (const Tree::Entry& entry : entries) {
            if (lowercase(entry.name) != entry.name) with_capitals_.emplace(lowercase(entry.name), entry.name);
        }
    }

    std::optional<std::string> find(const std::string& stem, const std::string& extension) const {
        std::string name = stem + extension;
        if (has(name)) return name;
        if (with_capitals_.empty()) return std::nullopt;
        const auto capitalized = with_capitals_.find(lowercase(name));
        const std::string other = capitalized != with_capitals_.end() ? capitalized->second : lowercase(name);
        const std::string other_stem = other.substr(0, stem.size());
        const bool is_of_another_case = other_stem != stem && has(other_stem + ".in") && has(stem + ".in");
        return has(other) && !is_of_another_case ? std::optional(other) : std::nullopt;
    }

private:
    bool has(const std::string& name) const {
        return std::ranges::binary_search(entries_, name, {}, &Tree::Entry::name);
    }

    const std::vector<Tree::Entry>& entries_;
    std::map<std::string, std::string> with_capitals_;  // by the name in lower case
};

class DataFolder {
public:
    DataFolder(Tree& tree, Problem& problem) : tree_(tree), problem_(problem) {}

    // `folder` is what the cases' names start with. It differs from `path` only for an older name of a top folder.
    void read_group_yaml(const fs::path& path, const std::string& folder) {
        if (auto yaml = tree_.yaml(path / "test_group.yaml")) listing.group_yaml.emplace(folder, std::move(*yaml));
        if (!problem_.is_strict()) {
            if (auto yaml = tree_.yaml(path / "testdata.yaml")) listing.group_yaml.emplace(folder, std::move(*yaml));
            return;
        }
        for (const char* mistaken : {"testdata.yaml", "test_group.yml"}) {
            if (!tree_.has_file(path / mistaken) || tree_.has_file(path / "testdata.in")) continue;
            throw BadInput({tree_.locate(path / mistaken)},
                           "in format 2025-09 this file is named test_group.yaml; rename it");
        }
    }

    // Beside the cases, older packages keep scripts and pictures, which may be links to anywhere.
    std::vector<Tree::Entry> entries_of(const fs::path& path) {
        try {
            return tree_.list(path);
        } catch (const BadInput&) {
            if (problem_.is_strict()) throw;
        }
        std::vector<Tree::Entry> entries;
        for (const std::string& name : tree_.names(path)) {
            const auto add = [&] { entries.push_back({name, tree_.has_folder(path / name)}); };
            const bool may_be_data = is_among(fs::path(name).extension().string(), {".in", ".ans", ".yaml", ""});
            if (may_be_data && (path != "data" || is_among(name, {"sample", "secret"}))) {
                add();
            } else {
                forgiving(problem_, add);
            }
        }
        return entries;
    }

    void list(const fs::path& path, const std::string& folder) {
        read_group_yaml(path, folder);
        const std::vector<Tree::Entry> entries = entries_of(path);
        const CaseNames names(entries);
        for (const auto& [name, is_folder] : entries) {
            const std::string stem = name.substr(0, name.rfind('.'));
            const std::string extension = lowercase(name.substr(stem.size()));
            if (is_folder) {
                if (extension != ".files") list(path / name, child_path(folder, name));
            } else if (extension == ".in" && names.find(stem, ".in") == name) {
                add_case(path, folder, stem, names);
            } else {
                note_other_file(path / name, folder, names);
            }
        }
    }

    Listing listing;

private:
    void add_case(const fs::path& path, const std::string& folder, const std::string& stem, const CaseNames& names) {
        const auto file = [&](const std::string& extension) -> std::optional<Content> {
            const auto name = names.find(stem, extension);
            return name ? std::optional(tree_.file(path / *name)) : std::nullopt;
        };
        Case test{.name = child_path(folder, stem), .origin = {tree_.locate(path / *names.find(stem, ".in"))}};
        test.input = Content::file(test.origin.file);
        test.answer = file(".ans");
        if (path.filename() == "bad" && folder == "invalid_input" && test.answer) return;  // its answer is what is bad
        test.output = file(".out");
        for (const std::string& extension : overrides_) {
            if (const auto content = file(extension)) test.overrides[extension] = *content;
        }
        if (const auto name = names.find(stem, ".files")) test.files = tree_.files_under(path / *name);
        if (const auto name = names.find(stem, ".yaml"))
            listing.case_yaml.emplace(test.name, *tree_.yaml(path / *name));
        listing.cases.emplace(child_path(folder, stem), std::move(test));
    }

    void note_other_file(const fs::path& path, const std::string& folder, const CaseNames& names) {
        const std::string name = path.filename();
        const std::string lower = lowercase(name);
        const auto stem_before = [&](std::string_view end) { return name.substr(0, name.size() - end.size()); };
        if (lower.ends_with(".in.txt") && !names.find(stem_before(".in.txt"), ".in"))
            problem_.warn({tree_.locate(path)}, "this is ignored, since an editor added .txt to its name; rename it");
        if (lower.ends_with(".ans") && !names.find(stem_before(".ans"), ".in"))
            problem_.warn({tree_.locate(path)},
                          fmt::format("this is ignored, since there is no {}.in", stem_before(".ans")));
        // An override with no input is for a case of generators.yaml, or for the statement alone.
        for (const std::string& extension : overrides_) {
            if (!lower.ends_with(extension) || names.find(stem_before(extension), ".in")) continue;
            Case& test = listing.cases[child_path(folder, stem_before(extension))];
            test.name = child_path(folder, stem_before(extension));
            test.origin = {tree_.locate(path)};
            test.overrides[extension] = tree_.file(path);
        }
    }

    const Words overrides_ = override_extensions();
    Tree& tree_;
    Problem& problem_;
};

}  // namespace

Listing list_data_folder(Tree& tree, Problem& problem) {
    DataFolder data(tree, problem);
    data.read_group_yaml("data", "");
    for (const auto& [name, is_folder] : data.entries_of("data")) {
        const fs::path path = fs::path("data") / name;
        const std::string lower = lowercase(name);
        const bool is_respelled = is_folder && is_among(lower, data_folders()) && tree.has_folder("data/" + lower) &&
                                  tree.locate("data/" + lower) == tree.locate(path);
        const std::string top = is_respelled ? lower : problem.is_strict() ? name : current_data_folder(name);
        if (!is_folder) {
            if (name.ends_with(".in"))
                forgiving(problem, [&] {
                    throw BadInput({tree.locate(path)}, "move this case to data/sample/ or data/secret/");
                });
        } else if (is_among(top, data_folders())) {
            data.list(path, top);
        } else if (!is_among(top, foreign_data_folders())) {
            const std::string message = "the format has no such folder; " + suggestion(name, data_folders());
            const auto meant = nearest(name, {"sample", "secret"});
            // Its cases would go unjudged.
            if (meant && (problem.is_strict() || !tree.has_folder("data/" + *meant)))
                throw BadInput({tree.locate(path)}, message);
            problem.warn({tree.locate(path)}, message);
        }
    }
    return std::move(data.listing);
}

}  // namespace xorjudge
