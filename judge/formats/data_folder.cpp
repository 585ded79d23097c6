#include "formats/data_folder.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge {
namespace {

void read_group_yaml(const Tree& tree, const std::string& folder, Listing& listing) {
    const fs::path path = fs::path("data") / folder;
    if (auto yaml = tree.yaml(path / "test_group.yaml")) listing.group_yaml.emplace(folder, std::move(*yaml));
    for (const char* mistaken : {"testdata.yaml", "test_group.yml"}) {
        if (!tree.has_file(path / mistaken) || tree.has_file(path / "testdata.in")) continue;
        throw BadInput({tree.locate(path / mistaken)},
                       "in format 2025-09 this file is named test_group.yaml; rename it");
    }
}

void list_folder(Tree& tree, const std::string& folder, Listing& listing, Diagnostics& warnings) {
    const fs::path path = fs::path("data") / folder;
    read_group_yaml(tree, folder, listing);
    const std::vector<Tree::Entry> entries = tree.list(path);
    const auto has = [&](const std::string& name) {
        return std::ranges::binary_search(entries, name, {}, &Tree::Entry::name);
    };
    for (const auto& [name, is_folder] : entries) {
        const std::string stem = name.substr(0, name.rfind('.'));
        const std::string extension = name.substr(stem.size());
        if (is_folder) {
            if (extension != ".files") list_folder(tree, child_path(folder, name), listing, warnings);
            continue;
        }
        if (extension != ".in") {
            if ((extension == ".ans" && !has(stem + ".in")) || lowercase(extension) == ".in") {
                warnings.push_back({Severity::warning,
                                    {tree.locate(path / name)},
                                    fmt::format("this is ignored, since there is no {}.in", stem)});
            }
            continue;
        }
        Case test{.name = child_path(folder, stem), .origin = {tree.locate(path / name)}};
        test.input = Content::file(test.origin.file);
        if (has(stem + ".ans")) test.answer = tree.file(path / (stem + ".ans"));
        if (has(stem + ".out")) test.output = tree.file(path / (stem + ".out"));
        test.shows_other_answer = has(stem + ".ans.statement");
        if (has(stem + ".files")) test.files = tree.files_under(path / (stem + ".files"));
        if (has(stem + ".yaml")) listing.case_yaml.emplace(test.name, *tree.yaml(path / (stem + ".yaml")));
        listing.cases.emplace(child_path(folder, stem), std::move(test));
    }
}

}  // namespace

Listing list_data_folder(Tree& tree, Problem& problem) {
    Listing listing;
    read_group_yaml(tree, "", listing);
    for (const auto& [name, is_folder] : tree.list("data")) {
        const Position position{tree.locate(fs::path("data") / name)};
        if (!is_folder) {
            if (name.ends_with(".in")) throw BadInput(position, "move this case to data/sample/ or data/secret/");
        } else if (std::ranges::count(data_folders(), name) > 0) {
            list_folder(tree, name, listing, problem.warnings);
        } else if (std::ranges::count(foreign_data_folders(), name) == 0) {
            const std::string message = "the format has no such folder; " + suggestion(name, data_folders());
            if (nearest(name, {"sample", "secret"})) throw BadInput(position, message);  // its cases would go unjudged
            problem.warnings.push_back({Severity::warning, position, message});
        }
    }
    return listing;
}

}  // namespace xorjudge
