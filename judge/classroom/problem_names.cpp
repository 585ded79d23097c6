#include "classroom/problem_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace xorjudge::classroom {
namespace {

// Those besides the id and the title, in lower case.
std::set<std::string> other_names_of(const Problem& problem) {
    std::set<std::string> names{lowercase(problem.short_name)};
    for (const auto& [language, grader] : problem.graders) names.insert(lowercase(grader.submission_name));
    names.erase("");
    return names;
}

bool is_any_name_of(const std::string& name, const Problem& problem) {
    return name == lowercase(problem.id) || name == lowercase(problem.title) || other_names_of(problem).contains(name);
}

}  // namespace

MatchingNames list_matching_names(const std::vector<Problem>& problems, const ProblemAliases& aliases) {
    // Students use these for any problem, as in nim/solution.py.
    const Strings generic = split_words("solution sol solve submission main program user answer code task problem");
    MatchingNames matching;
    for (std::size_t i = 0; i < problems.size(); ++i) {
        matching.names.push_back({problems[i].id, problems[i].title});
        for (const std::string& name : other_names_of(problems[i])) {
            const auto has_it = [&](const Problem& problem) { return is_any_name_of(name, problem); };
            if (std::ranges::count_if(problems, has_it) > 1) continue;
            if (is_one_of(name, generic)) {
                matching.by_stem[name] = i;
            } else {
                matching.names.back().push_back(name);
            }
        }
    }
    for (const auto& [alias, problem] : aliases) {
        for (std::size_t other = 0; other < problems.size(); ++other) {
            if (other != problem && std::ranges::count(matching.names[other], lowercase(alias), lowercase) > 0)
                throw UsageError(fmt::format("'{}' cannot be a name for both {} and {}", alias, problems[other].id,
                                             problems[problem].id));
        }
        matching.names[problem].push_back(alias);
    }
    return matching;
}

}  // namespace xorjudge::classroom
