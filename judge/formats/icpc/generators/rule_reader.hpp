// Reads one rule of generators.yaml, which says how a single test case is made.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge::formats {

// What a folder passes down to its rules.
struct RuleDefaults {
    bool names_solution = false;  // there is a `solution` key, which may be empty
    std::optional<std::size_t> answer_solution;
    std::string salt;
    int attempts = 1;
};

// The keys that make a map the rule of a test case, and not a folder.
Strings case_rule_keys();
// The values of {count}; a rule without `count` has the one value 1.
std::vector<std::int64_t> read_counts(const Yaml& rule);

// Turns rules into test cases. It adds each generator and answer solution that a rule names to the problem, once.
class RuleReader {
public:
    RuleReader(PackageDir& dir, Problem& problem, const Yaml& root)
        : dir_(dir), problem_(problem), generator_files_(root.find("generators")) {}

    RuleDefaults apply_defaults(RuleDefaults inherited, const Yaml& node);
    // The model solution, or else the first accepted one, as an index in Problem::answer_solutions.
    std::optional<std::size_t> default_answer_solution();
    // Returns the test case, and its own settings if it has any.
    std::pair<TestCase, std::optional<Yaml>> read_case(const Yaml& rule, std::int64_t count, const RuleDefaults& parent,
                                                       const std::string& path);

private:
    GeneratorCall read_command(const Yaml& node, std::int64_t count, bool has_count, const RuleDefaults& inherited);
    std::size_t add_generator(const std::string& name, const Yaml& where);
    std::size_t add_answer_solution(const fs::path& path);
    std::optional<std::size_t> read_solution(const Yaml& node);

    void copy_files(const Yaml& node, const std::string& base, TestCase& test, std::optional<Yaml>& yaml);

    PackageDir& dir_;
    Problem& problem_;
    const Yaml* generator_files_;  // the top-level `generators`
    std::map<std::string, std::size_t> generators_;
};

}  // namespace xorjudge::formats
