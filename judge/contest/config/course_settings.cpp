#include "contest/config/course_settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/case_folding.hpp"
#include "contest/config/accounts.hpp"
#include "contest/config/yaml_keys.hpp"
#include "contest/model/course/course_times.hpp"

namespace xorjudge::contest {
namespace {

const Assignment* find_problem_set(const std::vector<Assignment>& sets, const std::string& name) {
    const auto fold = [](const std::string& text) { return fold_case_and_accents(join(split_words(text), " ")); };
    const auto found = std::ranges::find(sets, fold(name), [&](const Assignment& set) { return fold(set.set); });
    return found != sets.end() ? &*found : nullptr;
}

// Returns `terms` with the keys of `map` applied.
Assignment with_own_terms(Assignment terms, const Yaml& map, const std::string& zone) {
    if (const Yaml* opens = map.find("opens"))
        terms.opens = from_scalar(*opens, [&](const std::string& text) { return parse_opening_time(text, zone); });
    if (const Yaml* due = map.find("due"))
        terms.due = from_scalar(*due, [&](const std::string& text) { return parse_due_time(text, zone); });
    if (const Yaml* penalty = map.find("late_penalty"))
        terms.late_penalty = from_scalar(*penalty, classroom::parse_late_penalty);
    if (const Yaml* points = map.find("points")) terms.points = points->number(0, 1e6);
    if (const Yaml* hints = map.find("hints")) terms.offers_hints = hints->boolean();
    if (const Yaml* editorial = map.find("editorial")) terms.offers_editorial = editorial->boolean();
    if (terms.due && terms.opens >= terms.due)
        map.at(map.find("due") != nullptr ? "due" : "opens").fail("the due time must be after the opening time");
    return terms;
}

}  // namespace

std::vector<Assignment> read_problem_sets(const Yaml& list, const std::string& zone) {
    std::vector<Assignment> sets;
    Diagnostics errors;
    for (const Yaml& item : list.items()) {
        collect_errors(errors, [&] {
            const Yaml& name = item.is_scalar() ? item : item.at("name");
            const Assignment named{.set = join(split_words(name.text()), " ")};
            if (const auto error = validate_name(named.set)) name.fail(*error);
            if (named.set.empty()) name.fail("give the set a name, such as Week 1");
            if (find_problem_set(sets, named.set) != nullptr)
                name.fail(fmt::format("two sets have the name '{}'", named.set));
            if (const Yaml* problems = item.is_map() ? item.find("problems") : nullptr)
                problems->fail(
                    fmt::format("a set does not list its problems; give each of them the line "
                                "'set: {}' in problems.yaml",
                                named.set));
            if (item.is_map()) item.allow_keys(split_words(std::string("name ") + assignment_keys));
            sets.push_back(item.is_map() ? with_own_terms(named, item, zone) : named);
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    return sets;
}

Assignment read_assignment(const Yaml& entry, const std::vector<Assignment>& sets, const std::string& zone) {
    const Yaml* name = entry.find("set");
    if (name == nullptr) return with_own_terms({}, entry, zone);
    if (const Assignment* set = find_problem_set(sets, name->text())) return with_own_terms(*set, entry, zone);
    // A misspelt name must not make a new set, since its problems would be open at once.
    Strings names(sets.size());
    std::ranges::transform(sets, names.begin(), &Assignment::set);
    name->fail(fmt::format("contest.yaml has no set '{}'; {}", name->text(),
                           names.empty() ? "add it there under 'sets'" : "its sets are " + join(names, ", ")));
}

}  // namespace xorjudge::contest
