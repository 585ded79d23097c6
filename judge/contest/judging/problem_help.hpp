// The lesson, the hints and the editorial of a course's problem.
#pragma once

#include "statement/statement.hpp"

namespace xorjudge::contest {

// The texts are HTML, with their figures inside. A contest's problem has none of this.
struct ProblemHelp {
    std::string lesson;
    Strings hints;
    std::string editorial;
    std::optional<Content> editorial_pdf;

    bool has_editorial() const { return !editorial.empty() || editorial_pdf; }
};

inline ProblemHelp render_problem_help(engine::Engine& engine, const Problem& problem) {
    ProblemHelp help{.hints = statement::render_hints(engine, problem)};
    if (const auto lesson = statement::find_lesson(problem))
        help.lesson = statement::html_with_figures(statement::render_editorial(engine, problem, *lesson));
    if (problem.editorials.empty()) return help;
    const statement::Rendering editorial = statement::render_editorial(engine, problem, problem.editorials.front());
    help.editorial = statement::html_with_figures(editorial);
    if (editorial.pdf) help.editorial_pdf = engine.cache.put_file(*editorial.pdf);
    return help;
}

}  // namespace xorjudge::contest
