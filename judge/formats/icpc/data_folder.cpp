// Lists the test cases that a package has as files in data/, with their settings files.

#include <fmt/core.h>

#include "formats/icpc/reader_steps.hpp"
#include "problem/samples.hpp"

namespace xorjudge::formats {
namespace {

// Finds the files of a test case among the sorted entries of one folder, which must outlive it. Letter case may
// differ: 1.ANS or Big.ans may be the answer to 1.in or big.in.
class CaseFileNames {
public:
    explicit CaseFileNames(const std::vector<PackageDir::Entry>& entries) : entries_(entries) {
        for (const PackageDir::Entry& entry : entries) {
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
        const bool belongs_to_other_case = other_stem != stem && has(other_stem + ".in") && has(stem + ".in");
        return has(other) && !belongs_to_other_case ? std::optional(other) : std::nullopt;
    }

private:
    bool has(const std::string& name) const {
        return std::ranges::binary_search(entries_, name, {}, &PackageDir::Entry::name);
    }

    const std::vector<PackageDir::Entry>& entries_;
    std::map<std::string, std::string> with_capitals_;  // by the name in lower case
};

// Walks the folders of data/, and adds what it finds to `listing`.
class DataFolderReader {
public:
    DataFolderReader(PackageDir& dir, Problem& problem) : dir_(dir), problem_(problem) {}

    // `folder` is what the names of the test cases start with. It differs from `path` only for an older name of a top
    // folder.
    void read_group_yaml(const fs::path& path, const std::string& folder) {
        if (auto yaml = dir_.yaml(path / "test_group.yaml")) listing.group_yaml.emplace(folder, std::move(*yaml));
        if (!is_icpc_2025(problem_)) {
            if (auto yaml = dir_.yaml(path / "testdata.yaml")) listing.group_yaml.emplace(folder, std::move(*yaml));
            return;
        }
        for (const char* wrong_name : {"testdata.yaml", "test_group.yml"}) {
            if (!dir_.has_file(path / wrong_name) || dir_.has_file(path / "testdata.in")) continue;
            dir_.fail(path / wrong_name, "in format 2025-09 this file is named test_group.yaml; rename it");
        }
    }

    // Beside the test cases, older packages keep scripts and pictures, which may be links to anywhere.
    std::vector<PackageDir::Entry> list_entries(const fs::path& path) {
        try {
            return dir_.list(path);
        } catch (const BadInput&) {
            if (is_icpc_2025(problem_)) throw;
        }
        std::vector<PackageDir::Entry> entries;
        for (const std::string& name : dir_.names(path)) {
            const auto add = [&] { entries.push_back({name, dir_.has_folder(path / name)}); };
            const bool may_be_data = is_one_of(fs::path(name).extension().string(), {".in", ".ans", ".yaml", ""});
            if (may_be_data && (path != "data" || is_one_of(name, {"sample", "secret"}))) {
                add();
            } else {
                errors_as_warnings(problem_, add);
            }
        }
        return entries;
    }

    void list(const fs::path& path, const std::string& folder) {
        read_group_yaml(path, folder);
        const std::vector<PackageDir::Entry> entries = list_entries(path);
        const CaseFileNames names(entries);
        for (const auto& [name, is_folder] : entries) {
            const std::string stem = name.substr(0, name.rfind('.'));
            const std::string extension = lowercase(name.substr(stem.size()));
            if (is_folder) {
                if (extension != ".files") list(path / name, child_path(folder, name));
            } else if (extension == ".in" && names.find(stem, ".in") == name) {
                add_case(path, folder, stem, names);
            } else {
                inspect_other_file(path / name, folder, names);
            }
        }
    }

    CaseListing listing;

private:
    void add_case(const fs::path& path, const std::string& folder, const std::string& stem,
                  const CaseFileNames& names) {
        const auto file = [&](const std::string& extension) -> std::optional<Content> {
            const auto name = names.find(stem, extension);
            return name ? std::optional(dir_.file(path / *name)) : std::nullopt;
        };
        TestCase test{.name = child_path(folder, stem), .origin = {dir_.locate(path / *names.find(stem, ".in"))}};
        test.input = Content::from_file(test.origin.file);
        test.answer = file(".ans");
        if (path.filename() == "bad" && folder == "invalid_input" && test.answer) return;  // only its answer is invalid
        test.output = file(".out");
        for (const std::string& extension : overrides_) {
            if (const auto content = file(extension)) test.overrides[extension] = *content;
        }
        if (const auto name = names.find(stem, ".files")) test.files = dir_.files_under(path / *name);
        if (const auto name = names.find(stem, ".yaml")) listing.case_yaml.emplace(test.name, *dir_.yaml(path / *name));
        listing.cases.emplace(child_path(folder, stem), std::move(test));
    }

    void inspect_other_file(const fs::path& path, const std::string& folder, const CaseFileNames& names) {
        const std::string name = path.filename();
        const std::string lower = lowercase(name);
        const auto stem_before = [&](std::string_view end) { return name.substr(0, name.size() - end.size()); };
        if (lower.ends_with(".in.txt") && !names.find(stem_before(".in.txt"), ".in"))
            problem_.warn({dir_.locate(path)}, "this is ignored, since an editor added .txt to its name; rename it");
        if (lower.ends_with(".ans") && !names.find(stem_before(".ans"), ".in"))
            problem_.warn({dir_.locate(path)},
                          fmt::format("this is ignored, since there is no {}.in", stem_before(".ans")));
        // An override with no input is for a test case of generators.yaml, or for the statement alone.
        for (const std::string& extension : overrides_) {
            if (!lower.ends_with(extension) || names.find(stem_before(extension), ".in")) continue;
            TestCase& test = listing.cases[child_path(folder, stem_before(extension))];
            test.name = child_path(folder, stem_before(extension));
            test.origin = {dir_.locate(path)};
            test.overrides[extension] = dir_.file(path);
        }
    }

    const Strings overrides_ = override_extensions();
    PackageDir& dir_;
    Problem& problem_;
};

}  // namespace

CaseListing list_data_folder(PackageDir& dir, Problem& problem) {
    DataFolderReader data(dir, problem);
    data.read_group_yaml("data", "");
    for (const auto& [name, is_folder] : data.list_entries("data")) {
        const fs::path path = fs::path("data") / name;
        const std::string lower = lowercase(name);
        std::string top = is_icpc_2025(problem) ? name : canonical_data_folder(name);
        if (is_folder && is_one_of(lower, data_folders()) && dir.is_same_folder("data/" + lower, path)) top = lower;
        if (!is_folder) {
            if (!name.ends_with(".in")) continue;
            errors_as_warnings(problem, [&] { dir.fail(path, "move this test case to data/sample/ or data/secret/"); });
        } else if (is_one_of(top, data_folders())) {
            data.list(path, top);
        } else if (!is_one_of(top, ignored_data_folders())) {
            const std::string message = "the format has no such folder; " + did_you_mean(name, data_folders());
            const auto intended = closest_match(name, {"sample", "secret"});
            // A misspelt sample/ or secret/ is an error, because its test cases would not be judged.
            if (intended && (is_icpc_2025(problem) || !dir.has_folder("data/" + *intended))) dir.fail(path, message);
            problem.warn({dir.locate(path)}, message);
        }
    }
    return std::move(data.listing);
}

}  // namespace xorjudge::formats
