#include "practice/saved_cases.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/yaml.hpp"
#include "report/json_value.hpp"

namespace xorjudge {
namespace {

constexpr Bytes largest_typed_input = mib(256);

std::vector<fs::directory_entry> inputs_in(const fs::path& folder) {
    std::vector<fs::directory_entry> inputs;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().extension() == ".in" && entry.is_regular_file()) inputs.push_back(entry);
    }
    return inputs;
}

// A strict validator would refuse spaces at the end of a line, and empty lines at the end of the file.
std::string without_unseen_spaces(const std::string& text) {
    std::string kept;
    for (const char c : text) {
        while (c == '\n' && (kept.ends_with(' ') || kept.ends_with('\t'))) kept.pop_back();
        kept += c;
    }
    while (kept.ends_with("\n\n")) kept.pop_back();
    return kept;
}

}  // namespace

SavedCases::SavedCases(const fs::path& data_folder, const std::string& problem_key, std::string tag)
    : tag_(std::move(tag)) {
    const std::string name = fs::path(problem_key).filename();
    folder_ = data_folder / "cases" /
              (name == problem_key ? name : name.substr(0, 60) + "-" + digest_of(problem_key).substr(0, 8));
}

std::vector<ExtraCase> SavedCases::load() const {
    auto inputs = inputs_in(folder_);
    std::erase_if(
        inputs, [&](const fs::directory_entry& entry) { return !entry.path().filename().string().starts_with(tag_); });
    std::ranges::sort(inputs, std::greater(), [](const fs::directory_entry& entry) {
        return std::pair(entry.last_write_time(), entry.path());
    });
    inputs.resize(std::min(inputs.size(), most_run));
    std::vector<ExtraCase> cases;
    for (const auto& entry : inputs) {
        cases.push_back(read_extra_case(entry.path()));
        cases.back().name = "saved/" + entry.path().stem().string();
    }
    return cases;
}

fs::path SavedCases::save(const Counterexample& found) const {
    const Case& test = found.test;
    const std::string name = tag_ + digest_of(*found.to_keep).substr(0, 8);
    fs::create_directories(folder_);
    const TemporaryFolder drafts(folder_);
    found.to_keep->write_to(open_file(drafts.path() / "in", O_WRONLY | O_CREAT).get());
    write_file(drafts.path() / "yaml",
               fmt::format("version: 1\nlike: {}\n", dumped(test.like.empty() ? test.name : test.like)));
    fs::rename(drafts.path() / "yaml", folder_ / (name + ".yaml"));
    fs::rename(drafts.path() / "in", folder_ / (name + ".in"));
    return folder_ / (name + ".in");
}

std::size_t SavedCases::forget() const {
    const auto inputs = inputs_in(folder_);
    for (const auto& entry : inputs) {
        fs::remove(entry.path());
        fs::remove(fs::path(entry.path()).replace_extension(".yaml"));
    }
    return inputs.size();
}

ExtraCase read_extra_case(const fs::path& file) {
    std::error_code missing;
    if (!fs::is_regular_file(file, missing)) throw UsageError(fmt::format("there is no file '{}'", file.string()));
    ExtraCase extra{file.string(), Content::file(file)};
    const fs::path about = fs::path(file).replace_extension(".yaml");
    if (file.parent_path().parent_path().filename() == "cases" && fs::exists(about, missing)) {
        const Yaml yaml = Yaml::read(about);
        yaml.require_version(1);
        extra.like = yaml.at("like").text();
    } else if (extra.input.size() <= largest_typed_input) {
        extra.input = Content::of(without_unseen_spaces(with_plain_lines(extra.input.text())));
    }
    return extra;
}

}  // namespace xorjudge
