#include "contest/judging/submission_form.hpp"

#include "toolchain/task_template.hpp"

namespace xorjudge::contest {

SubmissionForm make_submission_form(const Problem& problem, const toolchain::Languages& known) {
    if (is_output_only(problem)) return {.output_example = problem.cases.back().output_name};
    SubmissionForm form{.takes_own_input = std::holds_alternative<BatchTask>(problem.task)};
    for (const toolchain::Language& language : known.all()) {
        if (!problem.languages.empty() && !is_one_of(language.icpc_code, problem.languages)) continue;
        form.languages.push_back(language.id);
        if (const File* file = toolchain::find_template(problem, language)) form.templates[language.id] = file->name;
    }
    return form;
}

}  // namespace xorjudge::contest
