// The subtasks that give the points. They are those of gen/, unless task.yaml has 'score_type_parameters'.
#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <boost/regex.hpp>
#include <numeric>
#include <set>

#include "formats/cms/reader_steps.hpp"
#include "problem/scoring/fractions.hpp"

namespace xorjudge::formats::cms {
namespace {

constexpr std::size_t max_memberships = 1'000'000;

using TestNumbers = std::vector<std::size_t>;

struct ScoredSubtask {
    Position origin;
    TestGroup group;  // its name has no "secret/" yet, and may be empty
    TestNumbers tests;
};

// CMS's names, and then task-maker's `min`.
std::optional<Aggregation> read_score_type(const TaskYaml& yaml) {
    using enum Aggregation;
    const Yaml* type = yaml.find("score_type");
    if (type == nullptr) return std::nullopt;
    const std::array aggregations{sum, min, product, threshold, min};
    return aggregations.at(type->choice({"Sum", "GroupMin", "GroupMul", "GroupThreshold", "min"}));
}

TestNumbers number_range(std::size_t first, std::size_t count) {
    TestNumbers numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

void count_memberships(const ScoredSubtask& subtask, std::size_t& total) {
    total += subtask.tests.size();
    if (total > max_memberships)
        throw BadInput(subtask.origin, "the subtasks may have at most a million test cases, counting each repeat");
}

// CMS names a test case by its number with three digits, and matches a pattern against the start of that name.
TestNumbers match_tests(const Yaml& pattern, std::size_t test_count) {
    if (pattern.text().size() > 10'000) pattern.fail("a pattern may have at most 10,000 characters");
    TestNumbers numbers;
    try {
        const boost::regex expression(pattern.text());
        for (std::size_t i = 0; i < test_count; ++i) {
            if (boost::regex_search(fmt::format("{:03}", i), expression, boost::match_continuous)) numbers.push_back(i);
        }
    } catch (const std::runtime_error&) {
        pattern.fail(fmt::format("'{}' is not a valid regular expression", truncate_text(pattern.text(), 60)));
    }
    if (numbers.empty()) pattern.fail("this pattern matches no test case; the test cases are named 000, 001 and so on");
    return numbers;
}

// A list of names, a pattern, or the number of test cases to take from `next` on.
TestNumbers select_tests(const Yaml& selection, std::size_t test_count, std::size_t& next) {
    const auto count = static_cast<std::int64_t>(test_count);
    if (selection.is_list()) {
        std::set<std::size_t> numbers;
        for (const Yaml& name : selection.items()) numbers.insert(static_cast<std::size_t>(name.integer(0, count - 1)));
        return {numbers.begin(), numbers.end()};
    }
    const std::string& text = selection.text();
    const bool is_name = text.size() > 1 && text.front() == '0';
    if (selection.is_quoted() || is_name || !parse_integer(text)) return match_tests(selection, test_count);
    const auto taken = static_cast<std::size_t>(selection.integer(0, max_tests));
    if (next + taken > test_count)
        selection.fail(fmt::format("the subtasks need more than the task's {}", pluralize(test_count, "test case")));
    return number_range(std::exchange(next, next + taken), taken);
}

// One subtask is [points, tests], with the threshold as a third item, or a map of the same.
const Yaml& parameter(const Yaml& subtask, std::size_t index, std::string_view key) {
    if (subtask.is_map()) return subtask.at(key);
    if (!subtask.is_list() || index >= subtask.items().size())
        subtask.fail("write each subtask as [points, test cases]; GroupThreshold needs the threshold as a third item");
    return subtask.items()[index];
}

std::vector<ScoredSubtask> stated_subtasks(const Yaml& parameters, Aggregation aggregation, const TestPlan& plan) {
    const std::size_t test_count = plan.tests.size();
    if (aggregation == Aggregation::sum && parameters.is_scalar()) {
        const double points = parse_points(parameters.text(), parameters.position()) * static_cast<double>(test_count);
        return {{.origin = parameters.position(),
                 .group = {.name = "all", .aggregation = aggregation, .max_score = points},
                 .tests = number_range(0, test_count)}};
    }
    const std::vector<Yaml>& items = parameters.items();
    if (items.empty() || items.size() > max_subtasks)
        parameters.fail(fmt::format("a task must have 1 to {} subtasks", max_subtasks));
    const bool has_planned_names = plan.declares_subtasks && items.size() == plan.subtasks.size();
    std::vector<ScoredSubtask> subtasks;
    std::size_t next = 0;
    std::size_t memberships = 0;
    for (const Yaml& item : items) {
        const Yaml& points = parameter(item, 0, "max_score");
        ScoredSubtask subtask{
            .origin = item.position(),
            .group = {.aggregation = aggregation, .max_score = parse_points(points.text(), points.position())},
            .tests = select_tests(parameter(item, 1, "testcases"), test_count, next)};
        if (has_planned_names) subtask.group.name = plan.subtasks[subtasks.size()].name;
        if (aggregation == Aggregation::threshold)
            subtask.group.threshold = parameter(item, 2, "threshold").number(0, 1e300);
        count_memberships(subtask, memberships);
        subtasks.push_back(std::move(subtask));
    }
    return subtasks;
}

std::vector<ScoredSubtask> planned_subtasks(const TestPlan& plan, Aggregation aggregation) {
    std::vector<TestNumbers> own_tests(plan.subtasks.size());
    for (std::size_t i = 0; i < plan.tests.size(); ++i) own_tests[plan.tests[i].subtask].push_back(i);
    std::vector<ScoredSubtask> subtasks;
    std::size_t memberships = 0;
    for (const std::vector<std::size_t>& included : included_subtasks(plan)) {
        const PlannedSubtask& planned = plan.subtasks[subtasks.size()];
        ScoredSubtask subtask{.origin = planned.origin,
                              .group = {.name = planned.name, .aggregation = aggregation, .max_score = planned.points}};
        for (const std::size_t owner : included)
            subtask.tests.insert(subtask.tests.end(), own_tests[owner].begin(), own_tests[owner].end());
        count_memberships(subtask, memberships);
        subtasks.push_back(std::move(subtask));
    }
    return subtasks;
}

std::vector<ScoredSubtask> choose_subtasks(const TaskYaml& yaml, const TestPlan& plan, Problem& problem) {
    const std::optional<Aggregation> type = read_score_type(yaml);
    const Yaml* parameters = yaml.find("score_type_parameters");
    if (type && parameters != nullptr && (yaml.find("n_input") != nullptr || !plan.is_listed))
        return stated_subtasks(*parameters, *type, plan);
    const bool is_sum = !plan.declares_subtasks || (yaml.is_task_makers && plan.subtasks.size() == 1);
    const Aggregation usual = is_sum ? Aggregation::sum : Aggregation::min;
    if (yaml.is_task_makers && type != Aggregation::threshold) return planned_subtasks(plan, type.value_or(usual));
    if (parameters != nullptr || type.value_or(usual) != usual) {
        problem.warn((parameters != nullptr ? parameters : yaml.find("score_type"))->position(),
                     "this is ignored, as it is in CMS, unless 'score_type', 'score_type_parameters' and 'n_input' are "
                     "all given");
    }
    return planned_subtasks(plan, usual);
}

// A test case that no subtask has is still judged, for no points.
void add_unscored_subtask(const Problem& problem, std::vector<ScoredSubtask>& subtasks) {
    std::vector<bool> is_scored(problem.cases.size());
    for (const ScoredSubtask& subtask : subtasks) {
        for (const std::size_t number : subtask.tests) is_scored[number] = true;
    }
    ScoredSubtask rest{.origin = subtasks.back().origin, .group = subtasks.back().group};
    rest.group.name = "unscored";
    rest.group.max_score = 0;
    for (std::size_t number = 0; number < is_scored.size(); ++number) {
        if (!is_scored[number]) rest.tests.push_back(number);
    }
    subtasks.push_back(std::move(rest));
}

}  // namespace

std::vector<std::vector<std::size_t>> included_subtasks(const TestPlan& plan) {
    const std::size_t count = plan.subtasks.size();
    std::map<std::string, std::size_t> by_name;
    for (std::size_t i = 0; i < count; ++i) by_name.emplace(plan.subtasks[i].name, i);
    std::vector<std::bitset<max_subtasks>> includes(count);
    for (std::size_t i = 0; i < count; ++i) {
        includes[i].set(i);
        for (const std::string& name : plan.subtasks[i].dependencies) {
            if (name == "*") {
                includes[i].set();
            } else if (by_name.contains(name)) {
                includes[i].set(by_name.at(name));
            } else {
                throw BadInput(plan.subtasks[i].origin,
                               fmt::format("this subtask depends on '{}', but no subtask has that name", name));
            }
        }
    }
    for (std::size_t middle = 0; middle < count; ++middle) {
        for (auto& row : includes) {
            if (row[middle]) row |= includes[middle];
        }
    }
    std::vector<std::vector<std::size_t>> included(count);
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t other = 0; other < count; ++other) {
            if (includes[i][other]) included[i].push_back(other);
        }
    }
    return included;
}

void read_subtasks(const TaskYaml& yaml, const TestPlan& plan, Problem& problem) {
    use_fraction_scoring(problem);
    const Yaml* score_mode = yaml.find("score_mode");
    problem.prefers_best_submission = score_mode != nullptr && score_mode->text() == "max";
    std::vector<ScoredSubtask> subtasks = choose_subtasks(yaml, plan, problem);
    add_unscored_subtask(problem, subtasks);
    std::set<std::string> names;
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
        auto& [origin, group, tests] = subtasks[i];
        if (tests.empty() && group.max_score == 0) continue;
        if (tests.empty()) throw BadInput(origin, "this subtask has points but no test cases; add one");
        const std::string name = group.name.empty() ? std::to_string(i + 1) : replace_all(group.name, "/", "_");
        if (!names.insert(name).second)
            throw BadInput(origin, fmt::format("two subtasks are named '{}'; rename one", name));
        group.name = "secret/" + name;
        const std::size_t index = add_subtask(problem, group);
        for (const std::size_t number : tests) add_to_subtask(problem, problem.cases[number], index);
    }
}

}  // namespace xorjudge::formats::cms
