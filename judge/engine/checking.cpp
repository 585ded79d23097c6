#include "engine/checking.hpp"

#include <fmt/core.h>

#include <bit>

#include "base/packet.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge {
namespace {

// No file of a package starts with a dot, so these cannot collide with the checker's own.
constexpr const char* input_name = ".case/testcase.in";
constexpr const char* answer_name = ".case/testcase.ans";
constexpr const char* output_name = ".case/testcase.out";
constexpr const char* feedback_name = ".case/feedback/";

constexpr int icpc_accepts = 42;
constexpr int icpc_rejects = 43;
constexpr int testlib_gives_points = 7;

Ruling check_by_default(const Case& test, const Content& output) {
    Ruling ruling;
    auto difference =
        compare_output(*test.answer, output, parse_checker_flags(test.settings->checker_arguments, test.origin));
    if (!difference) return ruling;
    ruling.result = {.verdict = Verdict::WA,
                     .message = difference->message,
                     .judge_message = difference->message,
                     .expected = std::move(difference->expected),
                     .got = std::move(difference->got)};
    return ruling;
}

}  // namespace

void add_checking(Recipe& recipe, Store& store, const Prepared& prepared, const Case& test) {
    const Problem& problem = prepared.problem;
    const ProblemLimits& limits = problem.limits;
    recipe.with("the answer", store.digest(*test.answer))
        .with("the checker", prepared.checker ? prepared.checker->key : "default")
        .with("the checker's arguments", pack(test.settings->checker_arguments))
        .with("the checker's limits",
              pack(limits.validation_time) + pack(limits.validation_memory) + pack(limits.validation_output))
        .with("the problem's type", fmt::format("{} {} {} {} {} {} {}", problem.interactive, problem.multi_pass,
                                                limits.passes, name_of(problem.format), problem.points_are_percent,
                                                problem.input_file, problem.output_file));
    for (const Program& further : prepared.further_checkers) recipe.with("a further checker", further.key);
}

Checking::Checking(Engine& engine, const Prepared& prepared, const Case& test)
    : engine_(engine), prepared_(prepared), test_(test) {}

void Checking::set_up(const Program& checker, const Content& input, const Content& output) {
    const Problem& problem = prepared_.problem;
    const ProblemLimits& limits = problem.limits;
    if (std::exchange(checker_, &checker) != &checker) {
        // Rounded up, so that cases of different sizes share a cell. Each pass may add to the feedback.
        const Bytes written{limits.validation_output.count * static_cast<std::uint64_t>(limits.passes + 1)};
        const Bytes room{
            std::bit_ceil((input.size() + test_.answer->size() + output.size() + written + mib(64)).count)};
        cell_ = engine_.tool_cell(checker, room);
        cell_->box().make_folder(fs::path(feedback_name).parent_path());
        cell_->box().put(answer_name, *test_.answer);
    }
    cell_->box().put(input_name, input);
    if (problem.uses_testlib()) cell_->box().put(output_name, output);
    Words arguments = problem.uses_testlib() ? Words{input_name, output_name, answer_name}
                                             : Words{input_name, answer_name, feedback_name};
    arguments.insert(arguments.end(), test_.settings->checker_arguments.begin(),
                     test_.settings->checker_arguments.end());
    command_ = checker.command(arguments,
                               tool_limits(limits.validation_time, limits.validation_memory, limits.validation_output));
}

Ruling Checking::check_with(const Program& checker, const Content& input, const Content& output) {
    const bool reads_a_file = prepared_.problem.uses_testlib();
    set_up(checker, input, reads_a_file ? output : Content());
    return ruling_of(run(*cell_, command_, reads_a_file ? Content() : output));
}

Ruling Checking::check(const Content& input, const Content& output) {
    if (!prepared_.checker) return check_by_default(test_, output);
    Ruling ruling = check_with(*prepared_.checker, input, output);
    if (ruling.result.verdict != Verdict::AC || prepared_.further_checkers.empty()) return ruling;
    Ruling further = check_further(input, output);
    return further.result.verdict != Verdict::AC || further.score_files.score ? further : ruling;
}

Ruling Checking::check_further(const Content& input, const Content& output) {
    Ruling ruling;
    for (const Program& checker : prepared_.further_checkers) {
        ruling = check_with(checker, input, output);
        if (ruling.result.verdict != Verdict::AC) break;
    }
    return ruling;
}

Party Checking::interactor(const Content& input, Duration patience) {
    set_up(*prepared_.checker, input, {});
    command_.limits.wall += patience;
    return {*cell_, command_};
}

int Checking::accepting_exit_code() const {
    return prepared_.problem.uses_testlib() ? 0 : icpc_accepts;
}

Content Checking::interactors_notes() const {
    return spooled(cell_->box().find(output_name).value_or(Content()), engine_.store.scratch_folder());
}

Ruling Checking::fault(const std::string& what) const {
    const bool is_interactor = prepared_.problem.interactive && checker_ == &*prepared_.checker;
    return {
        {.verdict = Verdict::JE, .message = fmt::format("the {} {}", is_interactor ? "interactor" : "checker", what)}};
}

Ruling Checking::testlib_ruling(const RunResult& run) const {
    const Problem& problem = prepared_.problem;
    const std::string said(trimmed(checker_->under_own_name(run.errors)));
    const auto exited_with = [&](auto... codes) { return (run.outcome.exited_with(codes) || ...); };
    Ruling rejection{{.verdict = Verdict::WA,
                      .message = said.empty() ? "the checker rejected the output" : clipped(said, 1000),
                      .judge_message = said}};
    // Its exit code is then the share, which can look like any other verdict.
    if (said.starts_with("partially correct"))
        return fault("used _pc(), which judges read in different ways; use quitp()");
    if (exited_with(0)) return {{.judge_message = said}};
    // Library Checker's own tool takes any other code for a rejection, and its checkers use ensure() on the output.
    if (exited_with(1, 2, 4, 8) || (exited_with(3) && problem.format == Format::library_checker)) return rejection;
    const Words words = split_words(said.substr(0, 100));
    const auto points = parse_float(words.size() >= 2 && words[0] == "points" ? words[1] : "");
    if (!exited_with(testlib_gives_points) || !points)
        return fault(describe(run.outcome, command_.limits) + last_words(said));
    if (!problem.scoring) return fault("gave points, but no test has any; give the tests points in Polygon");
    if (problem.interactive && checker_ == &*prepared_.checker) return fault("gave points, which only the checker may");
    const double worth = worth_of(problem, test_);
    const double score = std::min(worth, problem.points_are_percent ? *points * worth / 100 : *points);
    const bool is_all_or_nothing = problem.groups[test_.group].aggregation == Aggregation::pass_fail;
    if (score < worth - 1e-9 && (is_all_or_nothing || score <= 0)) return rejection;
    return {{.judge_message = said}, {is_all_or_nothing ? std::nullopt : std::optional(fmt::format("{}", score))}};
}

Ruling Checking::ruling_of(const RunResult& run) {
    if (prepared_.problem.uses_testlib()) return testlib_ruling(run);
    const Box& box = cell_->box();
    const auto feedback = [&](const char* name, Bytes most) -> std::optional<std::string> {
        const auto content = box.find(fs::path(feedback_name) / name);
        return content ? std::optional(content->head(most)) : std::nullopt;
    };
    Ruling ruling{.score_files = {feedback("score.txt", kib(8)), feedback("score_multiplier.txt", kib(8))}};
    CaseResult& result = ruling.result;
    result.judge_message = feedback("judgemessage.txt", kib(64)).value_or("");
    result.team_message = feedback("teammessage.txt", longest_feedback).value_or("");
    const fs::path next_name = fs::path(feedback_name) / "nextpass.in";
    if (const auto next = box.find(next_name)) {
        ruling.next_input = spooled(*next, engine_.store.scratch_folder());
        box.remove(next_name);
    }

    const auto fail = [&](const std::string& what) {
        result.verdict = Verdict::JE;
        result.message = fault(what).result.message;
    };
    const std::string errors = checker_->under_own_name(run.errors);
    if (run.outcome.exited_with(icpc_rejects)) {
        result.verdict = Verdict::WA;
        const std::string said = result.judge_message + "\n" + result.team_message;
        result.message = clipped(trimmed(trimmed(said).empty() ? errors : said), 1000);
        if (result.message.empty()) result.message = "the checker rejected the output";
        if (ruling.next_input) fail("rejected the output but wrote nextpass.in");
    } else if (!run.outcome.exited_with(icpc_accepts)) {
        const bool exited = run.outcome.exited_with(run.outcome.exit_code);
        fail(describe(run.outcome, command_.limits) + (exited ? ", not 42 or 43" : "") +
             last_words(result.judge_message + errors));
    } else if (ruling.next_input && !prepared_.problem.multi_pass) {
        fail("wrote nextpass.in, but the problem is not multi-pass");
    }
    return ruling;
}

}  // namespace xorjudge
