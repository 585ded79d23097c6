// Reads generators/generators.yaml as BAPCtools defines it, with the same names, numbers and seeds. This file handles
// the folders, and rule_reader.cpp handles one rule. Limit: 100,000 test cases.

#include <fmt/core.h>
#include <span>

#include "formats/icpc/generators/rule_reader.hpp"
#include "formats/icpc/reader_steps.hpp"

namespace xorjudge::formats {
namespace {

constexpr std::size_t max_generated_cases = 100'000;

bool is_case_rule(const Yaml& node) {
    if (!node.is_map()) return true;
    const auto is_case_key = [keys = case_rule_keys()](const std::string& key) {
        return key == "input" || is_one_of(key, keys);
    };
    return std::ranges::any_of(node.entries(), is_case_key, &Yaml::key);
}

bool is_numbered(const Yaml& folder) {
    const Yaml* data = folder.find("data");
    return data != nullptr && data->is_list();
}

// The rules and folders under `data`: in their own order if it is a list, and sorted by name if it is a map.
std::vector<const Yaml*> list_children(const Yaml& folder, bool is_strict) {
    std::vector<const Yaml*> children;
    const Yaml* data = folder.find("data");
    if (data == nullptr) return children;
    for (const Yaml& item : data->is_list() ? std::span(data->items()) : std::span(data, 1)) {
        if (data->is_list() && (!item.is_map() || (item.entries().size() != 1 && is_strict)))
            item.fail("each item of 'data' must be one 'name: rule'; indent a rule's own keys further");
        for (const Yaml& entry : item.entries()) children.push_back(&entry);
    }
    if (!data->is_list()) std::ranges::sort(children, {}, &Yaml::key);
    return children;
}

std::size_t count_numbered_cases(const Yaml& folder) {
    std::size_t total = 0;
    for (const Yaml* child : list_children(folder, false)) {
        if (!is_case_rule(*child)) total += count_numbered_cases(*child);
        if (is_case_rule(*child) && is_numbered(folder)) total += read_counts(*child).size();
    }
    return total;
}

std::string numbered_name(const std::string& key, std::size_t number, std::size_t total) {
    return fmt::format("{:0{}}{}{}", number, std::to_string(total).size(), key.empty() ? "" : "-", key);
}

// Walks the folders of generators.yaml once, and adds their test cases to the listing.
class GeneratorsYamlReader {
public:
    GeneratorsYamlReader(PackageDir& dir, Problem& problem, CaseListing& listing, const Yaml& root)
        : problem_(problem),
          listing_(listing),
          rules_(dir, problem, root),
          numbered_total_(count_numbered_cases(root)) {}

    void read_root(const Yaml& root) {
        if (is_numbered(root)) root.at("data").fail("the top 'data' must be a map with the keys sample and secret");
        check_folder_keys(root, {"generators", "version"});
        const RuleDefaults inherited = rules_.apply_defaults({}, root);
        set_group_yaml("", root);
        const Yaml* data = root.find("data");
        if (data == nullptr) return;
        const Strings order{"sample",        "secret",       "invalid_output",    "invalid_answer",
                            "invalid_input", "valid_output", "testing_tool_test", "fuzz"};
        if (is_icpc_2025(problem_)) data->allow_keys(order);
        for (const std::string& name : order) {
            for (const Yaml& folder : data->entries()) {
                if (canonical_data_folder(folder.key()) != name || folder.is_null()) continue;
                if (is_case_rule(folder))
                    folder.fail(fmt::format("put the test cases of '{}' under a 'data:' key", name));
                read_folder(name, folder, inherited);
            }
        }
    }

private:
    // BAPCtools lets tools add keys of their own here, so only what looks like a misspelling is an error.
    void check_folder_keys(const Yaml& folder, Strings keys) {
        keys.insert(keys.end(), {"data", "include", "test_group.yaml", "solution", "random_salt", "retries"});
        if (!is_icpc_2025(problem_))
            keys.insert(keys.end(), {"type", "testdata.yaml", "visualizer", "gitignore_generated", "parallel"});
        require_few_keys(folder);
        Strings near_misses = case_rule_keys();
        near_misses.insert(near_misses.begin(), keys.begin(), keys.end());
        for (const Yaml& entry : folder.entries()) {
            if (is_one_of(entry.key(), keys)) continue;
            if (entry.key() == "testdata.yaml")
                entry.fail("in format 2025-09 this key is 'test_group.yaml'; rename it");
            const auto intended = closest_match(entry.key(), near_misses);
            if (intended && entry.key() != "gitignore_generated")
                entry.fail(fmt::format("unknown key '{}'; did you mean '{}'?", entry.key(), *intended));
            if (folder.find("data") == nullptr && folder.find("include") == nullptr) {
                entry.fail(fmt::format("unknown key '{}'; a folder lists its test cases under 'data:'", entry.key()));
            }
            problem_.warn(entry.position(), fmt::format("the key '{}' is ignored", entry.key()));
        }
    }

    void set_group_yaml(const std::string& path, const Yaml& folder) {
        for (const Yaml& entry : folder.entries()) {
            if (entry.key() == "test_group.yaml" || entry.key() == "testdata.yaml")
                listing_.group_yaml.insert_or_assign(path, entry);
        }
    }

    void add(const std::string& path, TestCase test, const std::optional<Yaml>& yaml, const Yaml& where) {
        const std::string name = path.substr(path.rfind('/') + 1);
        const bool is_allowed = is_icpc_2025(problem_) ? is_valid_name(name) && name != "test_group"
                                                       : !name.empty() && !name.starts_with('.');
        if (!is_allowed)
            where.fail(fmt::format("'{}' cannot name a test case; use letters, digits, '_', '.' and '-'", path));
        if (!paths_.insert(path).second) where.fail(fmt::format("there is already a test case {}; rename one", path));
        if (paths_.size() > max_generated_cases) where.fail("there are more than 100,000 test cases");
        test.name = path;
        if (const auto shipped = listing_.cases.find(path); shipped != listing_.cases.end()) {
            if (test.files.empty()) test.files = shipped->second.files;
            test.overrides.insert(shipped->second.overrides.begin(), shipped->second.overrides.end());
        }
        listing_.cases.insert_or_assign(path, std::move(test));
        listing_.case_yaml.erase(path);
        if (yaml) listing_.case_yaml.emplace(path, *yaml);
    }

    Strings find_included_cases(const Yaml& item) const {
        const auto found = paths_by_key_.find(item.text());
        if (found == paths_by_key_.end()) {
            Strings keys;
            for (const auto& [key, paths] : paths_by_key_) keys.push_back(key);
            item.fail(fmt::format("no earlier test case or folder has the key '{}'; {}", item.text(),
                                  did_you_mean(item.text(), keys)));
        }
        if (found->second.size() > 1)
            item.fail(fmt::format("several entries have the key '{}'; rename one", item.text()));
        const std::string& path = found->second.front();
        Strings cases;
        if (listing_.cases.contains(path)) cases.push_back(path);
        for (auto it = listing_.cases.lower_bound(path + "/");
             it != listing_.cases.end() && it->first.starts_with(path + "/"); ++it) {
            cases.push_back(it->first);
        }
        return cases;
    }

    void include(const std::string& folder, const std::string& original, const Yaml& where) {
        const std::string path = child_path(folder, original.substr(original.rfind('/') + 1));
        const auto indirect = originals_.find(original);
        const std::string first = indirect == originals_.end() ? original : indirect->second;
        if (const auto [known, is_new] = originals_.emplace(path, first); !is_new && known->second == first) return;
        const auto yaml = listing_.case_yaml.find(original);
        add(path, listing_.cases.at(original),
            yaml == listing_.case_yaml.end() ? std::nullopt : std::optional(yaml->second), where);
    }

    void add_cases(const std::string& folder, const Yaml& rule, bool is_listed, const RuleDefaults& inherited) {
        const std::vector<std::int64_t> counts = read_counts(rule);
        // Consecutive counts are padded to one width.
        const auto [min_count, max_count] = std::ranges::minmax(counts);
        const bool is_range = max_count - min_count + 1 == std::ssize(counts);
        const std::size_t width =
            is_range ? std::max(std::to_string(min_count).size(), std::to_string(max_count).size()) : 1;
        for (const std::int64_t count : counts) {
            std::string name = is_listed ? numbered_name(rule.key(), ++last_number_, numbered_total_) : rule.key();
            if (rule.is_map() && rule.find("count") != nullptr) name += fmt::format("-{:0{}}", count, width);
            if (has_substring(rule.key(), "/")) rule.fail("a name cannot hold '/'; nest a folder with 'data:'");
            const std::string path = child_path(folder, name);
            auto [test, yaml] = rules_.read_case(rule, count, inherited, path);
            add(path, std::move(test), yaml, rule);
            paths_by_key_[rule.key()].push_back(path);
        }
    }

    void read_folder(const std::string& path, const Yaml& folder, const RuleDefaults& parent_defaults) {
        check_folder_keys(folder, {});
        const RuleDefaults inherited = rules_.apply_defaults(parent_defaults, folder);
        set_group_yaml(path, folder);
        Strings included;
        const Yaml* includes = folder.find("include");
        for (const Yaml& item : includes != nullptr ? includes->one_or_more() : std::vector<Yaml>{})
            std::ranges::move(find_included_cases(item), std::back_inserter(included));
        paths_by_key_[folder.key()].push_back(path);

        const std::vector<const Yaml*> children = list_children(folder, is_icpc_2025(problem_));
        const auto folder_count = static_cast<std::size_t>(
            std::ranges::count_if(children, [](const Yaml* child) { return !is_case_rule(*child); }));
        std::size_t folder_number = 0;
        for (const Yaml* child : children) {
            if (is_case_rule(*child)) {
                add_cases(path, *child, is_numbered(folder), inherited);
                continue;
            }
            const std::string name =
                is_numbered(folder) ? numbered_name(child->key(), ++folder_number, folder_count) : child->key();
            if (!is_valid_name(name))
                child->fail(fmt::format("'{}' cannot name a folder; use letters, digits, '_' and '-'", name));
            read_folder(child_path(path, name), *child, inherited);
        }
        for (const std::string& original : included) include(path, original, *includes);
    }

    Problem& problem_;
    CaseListing& listing_;
    RuleReader rules_;
    std::size_t numbered_total_;
    std::size_t last_number_ = 0;
    std::set<std::string> paths_;
    std::map<std::string, Strings> paths_by_key_;
    std::map<std::string, std::string> originals_;  // for each included test case, the one that it is a copy of
};

}  // namespace

void add_generated_cases(PackageDir& dir, Problem& problem, CaseListing& listing) {
    if (dir.has_file("generators/generators.yml")) {
        dir.fail("generators/generators.yml", "this file must be named generators.yaml; rename it");
    }
    if (const auto root = dir.yaml("generators/generators.yaml"))
        GeneratorsYamlReader(dir, problem, listing, *root).read_root(*root);
}

}  // namespace xorjudge::formats
