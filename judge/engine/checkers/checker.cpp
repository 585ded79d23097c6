#include "engine/checkers/checker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "base/serialize.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge::engine {
namespace {

// No file of a package starts with a dot, so these cannot collide with the checker's own.
constexpr const char* input_name = ".case/testcase.in";
constexpr const char* answer_name = ".case/testcase.ans";
constexpr const char* output_name = ".case/testcase.out";
constexpr const char* feedback_name = ".case/feedback/";
constexpr const char* report_name = ".case/feedback/report.xml";

constexpr const char* xml_report_flag = "-appes";
constexpr const char* pointer_to_report = "See file to check exit message";  // which testlib prints
constexpr Bytes max_report_size = kib(256);

constexpr int icpc_accepts = 42;
constexpr int icpc_rejects = 43;
constexpr int testlib_gives_points = 7;

CheckerResult run_default_checker(const TestCase& test, const Content& output) {
    CheckerResult checked;
    auto difference =
        compare_output(*test.answer, output, parse_checker_flags(test.settings->checker_arguments, test.origin));
    if (!difference) return checked;
    checked.result = {.verdict = Verdict::WA,
                      .message = difference->message,
                      .judge_message = difference->message,
                      .expected = std::move(difference->expected),
                      .got = std::move(difference->got)};
    return checked;
}

}  // namespace

void add_checker_inputs(cache::CacheKey& key, cache::Cache& cache, const PreparedProblem& prepared,
                        const TestCase& test) {
    const Problem& problem = prepared.problem;
    const ProblemLimits& limits = problem.limits;
    key.with("the answer", cache.digest(*test.answer))
        .with("the checker", prepared.checker ? prepared.checker->key : "default")
        .with("the checker's arguments", serialize(test.settings->checker_arguments))
        .with("the checker's limits", serialize(limits.validation_time) + serialize(limits.validation_memory) +
                                          serialize(limits.validation_output))
        .with("the problem's type", fmt::format("{} {} {} {} {} {} {}", problem.interactive, problem.multi_pass,
                                                limits.passes, to_string(problem.format), problem.points_are_percent,
                                                problem.input_file, problem.output_file));
    if (problem.uses_testlib()) key.with("where the checker reports", report_name);
    for (const toolchain::Program& extra : prepared.extra_checkers) key.with("a further checker", extra.key);
}

Checker::Checker(Engine& engine, const PreparedProblem& prepared, const TestCase& test)
    : engine_(engine), prepared_(prepared), test_(test) {}

void Checker::set_up(const toolchain::Program& checker, const Content& input, const Content& output) {
    const Problem& problem = prepared_.problem;
    const ProblemLimits& limits = problem.limits;
    if (std::exchange(checker_, &checker) != &checker) {
        // Rounded up, so that cases of different sizes share a cell. Each pass may add to the feedback.
        const Bytes written{limits.validation_output.count * static_cast<std::uint64_t>(limits.passes + 1)};
        const Bytes disk_quota{
            std::bit_ceil((input.size() + test_.answer->size() + output.size() + written + mib(64)).count)};
        instance_ = engine_.tool_sandbox(checker, disk_quota);
        instance_->work_folder().make_folder(fs::path(feedback_name).parent_path());
        instance_->work_folder().put(answer_name, *test_.answer);
    }
    instance_->work_folder().put(input_name, input);
    Strings arguments{input_name, answer_name, feedback_name};
    if (problem.uses_testlib()) {
        instance_->work_folder().put(output_name, output);
        if (instance_->work_folder().find(report_name)) instance_->work_folder().remove(report_name);
        arguments = {input_name, output_name, answer_name};
        const bool is_first = checker_ == &*prepared_.checker;
        if (formats::writes_testlib_report(is_first ? *problem.checker : problem.extra_checkers.front()))
            arguments.insert(arguments.end(), {report_name, xml_report_flag});
    }
    // A testlib interactor takes no options.
    if (!problem.uses_testlib() || !is_interactor())
        std::ranges::copy(test_.settings->checker_arguments, std::back_inserter(arguments));
    command_ = checker.command(arguments,
                               tool_limits(limits.validation_time, limits.validation_memory, limits.validation_output));
}

CheckerResult Checker::check_with(const toolchain::Program& checker, const Content& input, const Content& output) {
    const bool reads_a_file = prepared_.problem.uses_testlib();
    set_up(checker, input, reads_a_file ? output : Content());
    return read_result(sandbox::run(*instance_, command_, reads_a_file ? Content() : output));
}

CheckerResult Checker::check(const Content& input, const Content& output) {
    if (!prepared_.checker) return run_default_checker(test_, output);
    CheckerResult checked = check_with(*prepared_.checker, input, output);
    if (checked.result.verdict != Verdict::AC || prepared_.extra_checkers.empty()) return checked;
    CheckerResult extra = run_extra_checkers(input, output);
    return extra.result.verdict != Verdict::AC || extra.score_files.score ? extra : checked;
}

CheckerResult Checker::run_extra_checkers(const Content& input, const Content& output) {
    CheckerResult checked;
    for (const toolchain::Program& checker : prepared_.extra_checkers) {
        checked = check_with(checker, input, output);
        if (checked.result.verdict != Verdict::AC) break;
    }
    return checked;
}

sandbox::InteractiveSide Checker::interactor(const Content& input, Duration extra_wall_time) {
    set_up(*prepared_.checker, input, {});
    command_.limits.wall += extra_wall_time;
    return {*instance_, command_};
}

int Checker::accepting_exit_code() const {
    return prepared_.problem.uses_testlib() ? 0 : icpc_accepts;
}

Content Checker::interactor_output() const {
    return spool_copy(instance_->work_folder().find(output_name).value_or(Content()), engine_.cache.scratch_folder());
}

bool Checker::is_interactor() const {
    return prepared_.problem.interactive && checker_ == &*prepared_.checker;
}

CheckerResult Checker::judge_error(const std::string& what) const {
    return {{.verdict = Verdict::JE,
             .message = fmt::format("the {} {}", is_interactor() ? "interactor" : "checker", what)}};
}

formats::TestlibReport Checker::testlib_report(const sandbox::RunResult& run) const {
    const auto file = instance_->work_folder().find(report_name);
    if (!file) return formats::read_report_in_log(checker_->restore_filename(run.errors));
    formats::TestlibReport report = formats::read_xml_report(file->head(max_report_size));
    if (!report.needs_plain_report || is_interactor()) return report;
    sandbox::Command plain = command_;
    std::erase(plain.arguments, xml_report_flag);
    const bool gave_points =
        xorjudge::sandbox::run(*instance_, plain, Content()).outcome.exited_with(testlib_gives_points);
    formats::TestlibReport second = formats::read_plain_report(
        instance_->work_folder().find(report_name).value_or(Content()).head(max_report_size));
    second.needs_plain_report = true;
    return gave_points ? second : report;
}

CheckerResult Checker::read_testlib_result(const sandbox::RunResult& run) const {
    const Problem& problem = prepared_.problem;
    const formats::TestlibReport report = testlib_report(run);
    const std::string log(trimmed(replace_all(checker_->restore_filename(run.errors), pointer_to_report, "")));
    const std::string said = log.empty() || log == report.message ? report.message : log + "\n" + report.message;
    const auto exited_with = [&](auto... codes) { return (run.outcome.exited_with(codes) || ...); };
    CheckerResult rejection{
        {.verdict = Verdict::WA,
         .message = report.message.empty() ? "the checker rejected the output" : truncate_text(report.message, 1000),
         .judge_message = said}};
    if (report.is_partial) return judge_error("used _pc(), which judges read in different ways; use quitp()");
    if (exited_with(0)) return {{.judge_message = said}};
    const bool gave_points = exited_with(testlib_gives_points) || report.needs_plain_report;
    // Library Checker's own tool takes any other code for a rejection, and its checkers use ensure() on the output.
    if (exited_with(1, 2, 4, 8) || (exited_with(3) && problem.format == Format::library_checker)) return rejection;
    if (!gave_points) return judge_error(sandbox::describe_outcome(run.outcome, command_.limits) + stderr_suffix(said));
    if (is_interactor()) return judge_error("gave points, which only the checker may");
    const std::optional<double> points = report.points;
    if (!points) return judge_error("gave points, but not as one number; use quitp()" + stderr_suffix(said));
    if (!problem.is_scored) return judge_error("gave points, but no test has any; give the tests points in Polygon");
    const double max_score = max_test_score(problem, test_);
    const double score = std::min(max_score, problem.points_are_percent ? *points * max_score / 100 : *points);
    const bool is_all_or_nothing = problem.groups[test_.group].aggregation == Aggregation::pass_fail;
    if (score < max_score - 1e-9 && (is_all_or_nothing || score <= 0)) return rejection;
    return {{.judge_message = said}, {is_all_or_nothing ? std::nullopt : std::optional(fmt::format("{}", score))}};
}

CheckerResult Checker::read_result(const sandbox::RunResult& run) {
    if (prepared_.problem.uses_testlib()) return read_testlib_result(run);
    const sandbox::WorkFolder& box = instance_->work_folder();
    const auto feedback = [&](const char* name, Bytes max_size) -> std::optional<std::string> {
        const auto content = box.find(fs::path(feedback_name) / name);
        return content ? std::optional(content->head(max_size)) : std::nullopt;
    };
    CheckerResult checked{.score_files = {feedback("score.txt", kib(8)), feedback("score_multiplier.txt", kib(8))}};
    TestResult& result = checked.result;
    result.judge_message = feedback("judgemessage.txt", kib(64)).value_or("");
    result.team_message = feedback("teammessage.txt", max_feedback_size).value_or("");
    const fs::path next_name = fs::path(feedback_name) / "nextpass.in";
    if (const auto next = box.find(next_name)) {
        checked.next_input = spool_copy(*next, engine_.cache.scratch_folder());
        box.remove(next_name);
    }

    const auto fail = [&](const std::string& what) {
        result.verdict = Verdict::JE;
        result.message = judge_error(what).result.message;
    };
    const std::string errors = checker_->restore_filename(run.errors);
    if (run.outcome.exited_with(icpc_rejects)) {
        result.verdict = Verdict::WA;
        const std::string said = result.judge_message + "\n" + result.team_message;
        result.message = truncate_text(trimmed(trimmed(said).empty() ? errors : said), 1000);
        if (result.message.empty()) result.message = "the checker rejected the output";
        if (checked.next_input) fail("rejected the output but wrote nextpass.in");
    } else if (!run.outcome.exited_with(icpc_accepts)) {
        const bool exited = run.outcome.exited_with(run.outcome.exit_code);
        fail(sandbox::describe_outcome(run.outcome, command_.limits) + (exited ? ", not 42 or 43" : "") +
             stderr_suffix(result.judge_message + errors));
    } else if (checked.next_input && !prepared_.problem.multi_pass) {
        fail("wrote nextpass.in, but the problem is not multi-pass");
    }
    return checked;
}

}  // namespace xorjudge::engine
