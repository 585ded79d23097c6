#include "formats/data_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include "formats/readers.hpp"

namespace xorjudge {
namespace {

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
        const auto has = [&](const std::string& name) {
            return std::ranges::binary_search(entries, name, {}, &Tree::Entry::name);
        };
        for (const auto& [name, is_folder] : entries) {
            const std::string stem = name.substr(0, name.rfind('.'));
            const std::string extension = name.substr(stem.size());
            if (is_folder) {
                if (extension != ".files") list(path / name, child_path(folder, name));
                continue;
            }
            if (extension != ".in") {
                if ((extension == ".ans" && !has(stem + ".in")) || lowercase(extension) == ".in")
                    problem_.warn({tree_.locate(path / name)},
                                  fmt::format("this is ignored, since there is no {}.in", stem));
                continue;
            }
            if (path.filename() == "bad" && folder == "invalid_input" && has(stem + ".ans"))
                continue;  // its answer is what is bad
            Case test{.name = child_path(folder, stem), .origin = {tree_.locate(path / name)}};
            test.input = Content::file(test.origin.file);
            if (has(stem + ".ans")) test.answer = tree_.file(path / (stem + ".ans"));
            if (has(stem + ".out")) test.output = tree_.file(path / (stem + ".out"));
            test.shows_other_answer = has(stem + ".ans.statement");
            if (has(stem + ".files")) test.files = tree_.files_under(path / (stem + ".files"));
            if (has(stem + ".yaml")) listing.case_yaml.emplace(test.name, *tree_.yaml(path / (stem + ".yaml")));
            listing.cases.emplace(child_path(folder, stem), std::move(test));
        }
    }

    Listing listing;

private:
    Tree& tree_;
    Problem& problem_;
};

}  // namespace

Listing list_data_folder(Tree& tree, Problem& problem) {
    DataFolder data(tree, problem);
    data.read_group_yaml("data", "");
    for (const auto& [name, is_folder] : data.entries_of("data")) {
        const fs::path path = fs::path("data") / name;
        const std::string top = problem.is_strict() ? name : current_data_folder(name);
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
