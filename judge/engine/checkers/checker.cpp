#include "engine/checkers/checker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "base/serialize.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge {
namespace {

// No file of a package starts with a dot, so these cannot collide with the checker's own.
constexpr const char* input_name = ".case/testcase.in";
constexpr const char* answer_name = ".case/testcase.ans";
constexpr const char* output_name = ".case/testcase.out";
constexpr const char* feedback_name = ".case/feedback/";
constexpr const char* report_name = ".case/feedback/report.xml";

constexpr const char* xml_report_flag = "-appes";
constexpr const char* pointer_to_report = "See file to check exit message";  // which testlib prints
constexpr Bytes longest_report = kib(256);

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
    if (problem.uses_testlib()) recipe.with("where the checker reports", report_name);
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
    Words arguments{input_name, answer_name, feedback_name};
    if (problem.uses_testlib()) {
        cell_->box().put(output_name, output);
        if (cell_->box().find(report_name)) cell_->box().remove(report_name);
        arguments = {input_name, output_name, answer_name};
        const bool is_first = checker_ == &*prepared_.checker;
        if (writes_testlib_report(is_first ? *problem.checker : problem.further_checkers.front()))
            arguments.insert(arguments.end(), {report_name, xml_report_flag});
    }
    // A testlib interactor takes no options.
    if (!problem.uses_testlib() || !is_interactor())
        std::ranges::copy(test_.settings->checker_arguments, std::back_inserter(arguments));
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

bool Checking::is_interactor() const {
    return prepared_.problem.interactive && checker_ == &*prepared_.checker;
}

Ruling Checking::fault(const std::string& what) const {
    return {{.verdict = Verdict::JE,
             .message = fmt::format("the {} {}", is_interactor() ? "interactor" : "checker", what)}};
}

TestlibReport Checking::testlib_report(const RunResult& run) const {
    const auto file = cell_->box().find(report_name);
    if (!file) return read_report_in_log(checker_->under_own_name(run.errors));
    TestlibReport report = read_xml_report(file->head(longest_report));
    if (!report.needs_plain_report || is_interactor()) return report;
    Command plain = command_;
    std::erase(plain.arguments, xml_report_flag);
    const bool gave_points = xorjudge::run(*cell_, plain, Content()).outcome.exited_with(testlib_gives_points);
    TestlibReport second = read_plain_report(cell_->box().find(report_name).value_or(Content()).head(longest_report));
    second.needs_plain_report = true;
    return gave_points ? second : report;
}

Ruling Checking::testlib_ruling(const RunResult& run) const {
    const Problem& problem = prepared_.problem;
    const TestlibReport report = testlib_report(run);
    const std::string log(trimmed(replace_all(checker_->under_own_name(run.errors), pointer_to_report, "")));
    const std::string said = log.empty() || log == report.message ? report.message : log + "\n" + report.message;
    const auto exited_with = [&](auto... codes) { return (run.outcome.exited_with(codes) || ...); };
    Ruling rejection{
        {.verdict = Verdict::WA,
         .message = report.message.empty() ? "the checker rejected the output" : clipped(report.message, 1000),
         .judge_message = said}};
    if (report.is_partial) return fault("used _pc(), which judges read in different ways; use quitp()");
    if (exited_with(0)) return {{.judge_message = said}};
    const bool gave_points = exited_with(testlib_gives_points) || report.needs_plain_report;
    // Library Checker's own tool takes any other code for a rejection, and its checkers use ensure() on the output.
    if (exited_with(1, 2, 4, 8) || (exited_with(3) && problem.format == Format::library_checker)) return rejection;
    if (!gave_points) return fault(describe(run.outcome, command_.limits) + last_words(said));
    if (is_interactor()) return fault("gave points, which only the checker may");
    const std::optional<double> points = report.points;
    if (!points) return fault("gave points, but not as one number; use quitp()" + last_words(said));
    if (!problem.scoring) return fault("gave points, but no test has any; give the tests points in Polygon");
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
