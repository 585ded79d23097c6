// Checkers and managers that follow CMS: see problem/checker_protocols/cms.hpp.
#include <fmt/core.h>

#include "engine/checkers/protocol.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge::engine {
namespace {

// Old managers open the input by this name, and do not read standard input.
constexpr const char* manager_input_file = "input.txt";
// How the message starts when the testlib.h of TPS quits with _fail. The score is then 0.
constexpr std::string_view judge_failure_mark = "judge failure";

Strings prepare_cms_checker(const CheckerProcess& checker) {
    if (!checker.is_interactor) return {checker_input_file, checker_answer_file, checker_output_file};
    checker.instance->work_folder().link(manager_input_file, checker_input_file);
    return {};
}

std::string_view cms_first_line(std::string_view text) {
    return trimmed(text.substr(0, text.find('\n')));
}

// The first line of a message is for the contestant. It may name one of three standard texts.
std::string cms_contestant_message(std::string_view line) {
    constexpr std::string_view prefix = "translate:";
    const std::string_view name = line.starts_with(prefix) ? trimmed(line.substr(prefix.size())) : "";
    if (name == "success") return "the output is correct";
    if (name == "partial") return "the output is partly correct";
    if (name == "wrong") return "the output is not correct";
    return truncate_text(line, 1000);
}

// The contestant's message, and then the lines that are only for the jury.
std::string cms_jury_message(std::string_view errors) {
    const std::string first = cms_contestant_message(cms_first_line(errors));
    const std::string_view rest = trimmed(errors.substr(std::min(errors.find('\n'), errors.size())));
    const std::string details(trimmed(replace_all(rest, "ADMIN_MESSAGE:", "")));
    return first.empty() || details.empty() ? first + details : first + "\n" + details;
}

CheckerResult read_cms_result(const CheckerProcess& checker, const RunResult& run_result) {
    if (!run_result.outcome.exited_with(0))
        return {checker.judge_error(describe_failure(checker.program, checker.command, run_result))};
    if (checker.is_interactor && interactor_writes_output(checker.problem)) return {};

    const std::string errors = checker.program.restore_filename(run_result.errors);
    const std::string printed(cms_first_line(run_result.output.head(kib(8))));
    const std::optional<double> score = parse_float(printed);
    if (!score || *score < 0) {
        const std::string what = printed.empty() ? "nothing" : "'" + printable_line(printed.substr(0, 40)) + "'";
        return {checker.judge_error(
            fmt::format("printed {} on its first line, not a score from 0 to 1{}", what, stderr_suffix(errors)))};
    }
    if (lowercase(cms_first_line(errors)).starts_with(judge_failure_mark))
        return {checker.judge_error("failed" + stderr_suffix(errors))};

    const std::string jury_message = cms_jury_message(errors);
    CheckerResult checked = *score > 0 ? CheckerResult{.score_files = {.multiplier = printed}}
                                       : CheckerResult{.result = wrong_answer(jury_message)};
    checked.result.judge_message = jury_message;
    checked.result.team_message = cms_contestant_message(cms_first_line(errors));
    return checked;
}

}  // namespace

ProtocolRules rules_for(const CmsProtocol& protocol) {
    return {.cache_key = fmt::format("cms {}", protocol.interactor_writes_output),
            .takes_output_file = true,
            .prepare = prepare_cms_checker,
            .read_result = read_cms_result};
}

}  // namespace xorjudge::engine
