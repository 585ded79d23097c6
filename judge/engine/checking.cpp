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
constexpr const char* feedback_name = ".case/feedback/";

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
        .with("the problem's type", fmt::format("{} {} {}", problem.interactive, problem.multi_pass, limits.passes));
}

Checking::Checking(Engine& engine, const Prepared& prepared, const Case& test)
    : engine_(engine), prepared_(prepared), test_(test) {}

void Checking::set_up(const Content& input) {
    const ProblemLimits& limits = prepared_.problem.limits;
    if (!cell_) {
        // Rounded up, so that cases of different sizes share a cell. Each pass may add to the feedback.
        const Bytes written{limits.validation_output.count * static_cast<std::uint64_t>(limits.passes + 1)};
        const Bytes room{std::bit_ceil((input.size() + test_.answer->size() + written + mib(64)).count)};
        cell_ = engine_.tool_cell(*prepared_.checker, room);
        cell_->box().make_folder(fs::path(feedback_name).parent_path());
        cell_->box().put(answer_name, *test_.answer);
    }
    cell_->box().put(input_name, input);
    Words arguments{input_name, answer_name, feedback_name};
    arguments.insert(arguments.end(), test_.settings->checker_arguments.begin(),
                     test_.settings->checker_arguments.end());
    command_ = prepared_.checker->command(
        arguments, tool_limits(limits.validation_time, limits.validation_memory, limits.validation_output));
}

Ruling Checking::check(const Content& input, const Content& output) {
    if (!prepared_.checker) return check_by_default(test_, output);
    set_up(input);
    return ruling_of(run(*cell_, command_, output));
}

Party Checking::interactor(const Content& input, Duration patience) {
    set_up(input);
    command_.limits.wall += patience;
    return {*cell_, command_};
}

Ruling Checking::ruling_of(const RunResult& run) {
    const Box& box = cell_->box();
    const auto feedback = [&](const char* name, Bytes most) -> std::optional<std::string> {
        const auto content = box.find(fs::path(feedback_name) / name);
        return content ? std::optional(content->head(most)) : std::nullopt;
    };
    Ruling ruling{.score_files = {feedback("score.txt", kib(8)), feedback("score_multiplier.txt", kib(8))}};
    CaseResult& result = ruling.result;
    result.judge_message = feedback("judgemessage.txt", kib(64)).value_or("");
    const fs::path next_name = fs::path(feedback_name) / "nextpass.in";
    if (const auto next = box.find(next_name)) {
        Spool copy(engine_.store.scratch_folder());
        ContentReader reader(*next);
        for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) copy.append(piece);
        ruling.next_input = copy.finish();
        box.remove(next_name);
    }

    const auto fail = [&](const std::string& what) {
        result.verdict = Verdict::JE;
        result.message = fmt::format("the {} {}", prepared_.problem.interactive ? "interactor" : "checker", what);
    };
    const std::string errors = prepared_.checker->under_own_name(run.errors);
    if (run.outcome.exited_with(rejecting_exit_code)) {
        result.verdict = Verdict::WA;
        const std::string said = result.judge_message + "\n" + feedback("teammessage.txt", kib(1)).value_or("");
        result.message = clipped(trimmed(trimmed(said).empty() ? errors : said), 1000);
        if (result.message.empty()) result.message = "the checker rejected the output";
        if (ruling.next_input) fail("rejected the output but wrote nextpass.in");
    } else if (!run.outcome.exited_with(accepting_exit_code)) {
        const bool exited = run.outcome.exited_with(run.outcome.exit_code);
        fail(describe(run.outcome, command_.limits) + (exited ? ", not 42 or 43" : "") +
             last_words(result.judge_message + errors));
    } else if (ruling.next_input && !prepared_.problem.multi_pass) {
        fail("wrote nextpass.in, but the problem is not multi-pass");
    }
    return ruling;
}

}  // namespace xorjudge
