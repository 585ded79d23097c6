// Checkers and interactors that follow testlib.h: see problem/checker_protocols/testlib.hpp.

#include <fmt/core.h>

#include "engine/checkers/protocol.hpp"
#include "engine/checkers/testlib_report.hpp"

namespace xorjudge::engine {
namespace {

constexpr const char* report_file = ".case/feedback/report.xml";
constexpr const char* xml_report_flag = "-appes";
constexpr const char* see_report_line = "See file to check exit message";  // which testlib prints
constexpr Bytes max_report_size = kib(256);

// testlib's exit codes, by its own names for them.
enum TestlibCode { code_ok = 0, code_wa = 1, code_pe = 2, code_fail = 3, code_dirt = 4, code_points = 7, code_eof = 8 };

Strings prepare_testlib_checker(const CheckerProcess& checker) {
    const sandbox::WorkFolder& folder = checker.instance->work_folder();
    if (folder.find(report_file)) folder.remove(report_file);
    Strings arguments{checker_input_file, checker_output_file, checker_answer_file};
    if (writes_testlib_report(checker.source)) arguments.insert(arguments.end(), {report_file, xml_report_flag});
    const Strings& options = checker.test.settings.checker_arguments;
    if (!checker.is_interactor) arguments.insert(arguments.end(), options.begin(), options.end());
    return arguments;
}

// Runs the checker again without the XML flag, if its result is one that testlib cannot write as XML.
TestlibReport read_testlib_report(const CheckerProcess& checker, const RunResult& run_result) {
    const sandbox::WorkFolder& folder = checker.instance->work_folder();
    const auto file = folder.find(report_file);
    if (!file) return read_report_in_log(checker.program.restore_filename(run_result.errors));
    TestlibReport report = read_xml_report(file->head(max_report_size));
    if (!report.needs_plain_report || checker.is_interactor) return report;
    Command plain = checker.command;
    std::erase(plain.arguments, xml_report_flag);
    if (!run(*checker.instance, plain, Content()).outcome.exited_with(code_points)) return report;
    report = read_plain_report(folder.find(report_file).value_or(Content()).head(max_report_size));
    report.needs_plain_report = true;
    return report;
}

// For a checker that gave points. Less than the full score is a wrong answer in a pass-fail group, and so is 0 in any.
CheckerResult result_for_points(const CheckerProcess& checker, const TestlibReport& report, const std::string& log) {
    const Problem& problem = checker.problem;
    if (checker.is_interactor) return {checker.judge_error("gave points, which only the checker may")};
    if (!report.points)
        return {checker.judge_error("gave points, but not as one number; use quitp()" + stderr_suffix(log))};
    if (!problem.is_scored)
        return {checker.judge_error("gave points, but no test has any; give the tests points in Polygon")};
    const double max_score = max_test_score(problem, checker.test.definition);
    const bool is_percent = std::get<TestlibProtocol>(problem.protocol).points_are_percent;
    const double score = std::min(max_score, is_percent ? *report.points * max_score / 100 : *report.points);
    const bool is_pass_fail = problem.groups[checker.test.definition.group].aggregation == Aggregation::pass_fail;
    if (score < max_score - 1e-9 && (is_pass_fail || score <= 0)) return {wrong_answer(report.message)};
    if (is_pass_fail) return {};
    return {.score_files = {.score = fmt::format("{}", score)}};
}

CheckerResult testlib_verdict(const CheckerProcess& checker, const sandbox::Outcome& outcome,
                              const TestlibReport& report, const std::string& log) {
    const auto exited_with = [&](auto... codes) { return (outcome.exited_with(codes) || ...); };
    const bool fail_rejects = std::get<TestlibProtocol>(checker.problem.protocol).fail_is_wrong_answer;
    if (report.is_partial) return {checker.judge_error("used _pc(), which judges read in different ways; use quitp()")};
    if (exited_with(code_ok)) return {};
    if (exited_with(code_wa, code_pe, code_dirt, code_eof) || (exited_with(code_fail) && fail_rejects))
        return {wrong_answer(report.message)};
    if (exited_with(code_points) || report.needs_plain_report) return result_for_points(checker, report, log);
    return {checker.judge_error(describe_outcome(outcome, checker.command.limits) + stderr_suffix(log))};
}

CheckerResult read_testlib_result(const CheckerProcess& checker, const RunResult& run_result) {
    const TestlibReport report = read_testlib_report(checker, run_result);
    const std::string errors(
        trimmed(replace_all(checker.program.restore_filename(run_result.errors), see_report_line, "")));
    const std::string log =
        errors.empty() || errors == report.message ? report.message : errors + "\n" + report.message;
    CheckerResult checked = testlib_verdict(checker, run_result.outcome, report, log);
    if (checked.result.verdict != Verdict::JE) checked.result.judge_message = log;
    return checked;
}

}  // namespace

ProtocolRules rules_for(const TestlibProtocol& protocol) {
    return {.cache_key = fmt::format("testlib {} {}", protocol.points_are_percent, protocol.fail_is_wrong_answer),
            .accept_code = code_ok,
            .takes_output_file = true,
            .prepare = prepare_testlib_checker,
            .read_result = read_testlib_result,
            .valid_input_code = code_ok,
            .validator_arguments = {"--testOverviewLogFileName", validator_bounds_file}};
}

}  // namespace xorjudge::engine
