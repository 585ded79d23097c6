// One rule of generators.yaml: how a single case is made.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge {

// What a folder passes down to its rules.
struct Inherited {
    bool names_solution = false;
    std::optional<std::size_t> solver;
    std::string salt;
    int attempts = 1;
};

// The keys that make a map a case and not a folder.
Words case_keys();
// Those that a case may also have in the older dialect.
Words older_case_keys();

// The values of {count}; a rule without `count` has the one value 1.
std::vector<std::int64_t> read_counts(const Yaml& rule);

// BAPCtools' {seed}, for a command whose constants and {count} are filled in.
std::uint32_t seed_for(const std::string& salt, std::int64_t count, std::string_view command);

class RuleReader {
public:
    RuleReader(Tree& tree, Problem& problem, const Yaml& root);

    Inherited refine(Inherited inherited, const Yaml& node);
    std::optional<std::size_t> default_solver();
    // The case, and its own settings if it has any.
    std::pair<Case, std::optional<Yaml>> read_case(const Yaml& rule, std::int64_t count, const Inherited& above,
                                                   const std::string& path);

private:
    Generation read_command(const Yaml& node, std::int64_t count, bool has_count, const Inherited& inherited);
    std::size_t generator_named(const std::string& name, const Yaml& where);
    std::size_t solver_at(const fs::path& path);

    void copy_files(const Yaml& node, const std::string& base, Case& test, std::optional<Yaml>& yaml);

    Tree& tree_;
    Problem& problem_;
    const Yaml* declared_;  // the top-level `generators`
    std::map<std::string, std::size_t> generators_;
};

}  // namespace xorjudge
