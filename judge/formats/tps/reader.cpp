#include "formats/tps/reader.hpp"

#include "formats/registry.hpp"
#include "formats/tps/task.hpp"

namespace xorjudge::formats {

bool is_tps_task(const fs::path& folder) {
    const auto has = [&](const char* name) { return has_entry(folder, name); };
    const auto parts = {"subtasks.json", "solutions.json", "gen", "subtasks", "solutions", "graders", "checker"};
    return has("problem.json") && std::ranges::any_of(parts, has);
}

void read_tps(PackageDir& dir, Problem& problem) {
    problem.leniency = full_leniency;
    problem.conventions = {.constants_in_programs = false, .windows_line_endings = true, .defines_eval = true};
    dir.set_lenient(problem.warnings);
    tps::Task task{.dir = dir, .problem = problem, .settings = tps::read_settings(dir, problem)};
    tps::read_subtasks(task);
    tps::read_test_cases(task);
    tps::read_solutions(task);
    errors_as_warnings(problem, [&] { tps::read_attachments(task); });
    errors_as_warnings(problem, [&] { tps::read_documents(task); });
    tps::read_task_type(task);
    tps::protect_samples(task);
}

}  // namespace xorjudge::formats
