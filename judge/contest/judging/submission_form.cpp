#include "contest/judging/submission_form.hpp"

namespace xorjudge::contest {

SubmissionForm make_submission_form(const Problem& problem, const toolchain::Languages& known) {
    if (is_output_only(problem)) return {.output_example = problem.cases.back().output_name};
    SubmissionForm form;
    for (const toolchain::Language& language : known.all()) {
        if (!problem.languages.empty() && !is_one_of(language.icpc_code, problem.languages)) continue;
        form.languages.push_back(language.id);
        const auto grader = problem.graders.find(language.icpc_code);
        if (grader == problem.graders.end()) continue;
        for (const File& file : problem.attachments) {
            const fs::path name = file.name;
            if (name.stem() == grader->second.submission_name && language_code_of(name) == language.icpc_code)
                form.templates.try_emplace(language.id, file.name);
        }
    }
    return form;
}

}  // namespace xorjudge::contest
