#include <unistd.h>

#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "formats/statement/statement.hpp"
#include "report/json_value.hpp"
#include "report/markdown.hpp"

namespace xorjudge {
namespace {

struct HintOptions {
    std::string problem;
    bool editorial = false;
};

Exit give_hint(const CommonOptions& common, const HintOptions& options) {
    const EngineSettings settings = settings_for(common);
    const Problem problem = read_package(problem_at_hand(options.problem, settings), settings.opening());
    const Style style = Style::of(STDOUT_FILENO);
    if (options.editorial) {
        const auto editorial = editorial_of(problem);
        if (!editorial) throw UsageError(problem.id + " has no editorial in Markdown");
        print(common.json ? dumped({{"problem", problem.id}, {"editorial", *editorial}}) + "\n"
                          : markdown_text(*editorial, style));
    } else {
        const Hints hints = reveal_hint(problem, settings);
        print(common.json ? dumped({{"problem", problem.id}, {"hints", hints.revealed}, {"total", hints.total}}) + "\n"
                          : hints_text(hints, problem, style));
    }
    return Exit::ok;
}

}  // namespace

Subcommand hint_command() {
    const auto options = std::make_shared<HintOptions>();
    return {"hint",
            "Practice",
            "Show one more hint than last time",
            {{"PROBLEM", &options->problem, "The problem (default: the one that you are working on in this folder)"},
             {"--editorial", &options->editorial, "Show the whole solution instead"}},
            [options](const CommonOptions& common) { return give_hint(common, *options); },
            false};
}

}  // namespace xorjudge
