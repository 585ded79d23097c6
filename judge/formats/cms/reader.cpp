// Chooses the task type from the files that the task has, and calls the other steps.
#include "formats/cms/reader.hpp"

#include <algorithm>

#include "formats/cms/programs.hpp"
#include "formats/cms/reader_steps.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge::formats {
namespace cms {
namespace {

const Strings& checker_folders() {
    static const Strings folders{"check", "cor"};
    return folders;
}

// sol/grader.* or sol/stub.*, with the headers beside them. `stems` has the name that suits the task type first.
void read_graders(PackageDir& dir, const TaskYaml& yaml, const Strings& stems, Problem& problem) {
    for (const std::string& stem : stems) {
        const fs::path found = find_program(dir, {"sol"}, {stem});
        if (!is_source_name(found)) continue;
        if (!is_valid_name(yaml.name)) {
            const Yaml* name = yaml.find("name");
            throw BadInput((name != nullptr ? *name : yaml.values).position(),
                           "a submission's file gets the task's name, so use only letters, digits, '_' and '-' in it");
        }
        Files files;
        for (const fs::path name : dir.names("sol")) {
            const bool belongs = is_header(name) || (is_source_name(name) && name.stem() == found.stem());
            if (belongs && dir.has_file("sol" / name)) files.push_back({name, dir.file("sol" / name)});
        }
        return set_graders(problem, files, found.stem(), yaml.name);
    }
}

void refuse_unsupported_types(PackageDir& dir, const TaskYaml& yaml) {
    const fs::path controller = find_program(dir, checker_folders(), {"controller"});
    if (!controller.empty()) {
        dir.fail(controller,
                 "the judge cannot run a task whose controller starts the submission; it can run a communication task, "
                 "which has check/manager.cpp");
    }
    const Yaml* mixed = yaml.find("output_only_testcases");
    if (mixed != nullptr && !mixed->text().empty())
        mixed->fail("the judge cannot mix programs and outputs in one task; remove this key, or set 'output_only'");
}

void warn_of_unused_checker(PackageDir& dir, Problem& problem) {
    for (const std::string& folder : checker_folders()) {
        const Strings names = dir.names(folder);
        const auto source = std::ranges::find_if(names, is_source_name);
        if (source == names.end()) continue;
        problem.warn({dir.locate(folder) / *source},
                     "this is not used, so outputs must equal the answers; if it is the checker, name it 'checker'");
    }
}

void read_communication(PackageDir& dir, const TaskYaml& yaml, Problem& problem) {
    read_graders(dir, yaml, {"stub", "grader"}, problem);
    CommunicationTask task{.names_fifos = !problem.graders.empty() && !yaml.is_task_makers};
    if (const Yaml* count = yaml.find("num_processes"))
        task.processes = static_cast<int>(count->integer(1, CommunicationTask::max_processes));
    if (const Yaml* streams = yaml.find("user_io")) task.names_fifos = streams->choice({"std_io", "fifo_io"}) == 1;
    problem.task = task;
    problem.answers_are_outputs = false;
}

bool model_solution_names(PackageDir& dir, const fs::path& model, const std::string& file_name) {
    return std::ranges::any_of(dir.names("sol"), [&](const fs::path& name) {
        const bool is_part = name == model.filename() || is_header(name) || name.stem() == "grader";
        return is_part && source_contains(dir.source("sol" / name), file_name);
    });
}

// With no 'outfile', CMS takes the output from output.txt, but cmsMake takes the answer from standard output. If the
// model solution was written for the latter, a correct submission may follow either.
BatchTask read_batch_task(PackageDir& dir, const TaskYaml& yaml, Problem& problem) {
    BatchTask task = read_io_files(yaml);
    const fs::path model = find_model_solution(dir);
    const bool is_default = !task.output_file.empty() && yaml.find("outfile") == nullptr;
    task.allows_streams = is_default && !model.empty() && !model_solution_names(dir, model, task.output_file);
    if (task.allows_streams) {
        problem.warn({yaml.values.position().file},
                     "there is no 'outfile', so CMS expects output.txt, but the model solution never names that file; "
                     "submissions may use the files or the standard streams until you set 'infile' and 'outfile'");
    }
    return task;
}

void read_task_type(PackageDir& dir, const TaskYaml& yaml, Problem& problem) {
    refuse_unsupported_types(dir, yaml);
    const Yaml* output_only = yaml.find("output_only");
    const bool takes_outputs = output_only != nullptr && output_only->boolean();
    fs::path checker = takes_outputs ? fs::path() : find_program(dir, checker_folders(), {"manager"});
    if (!checker.empty()) {
        read_communication(dir, yaml, problem);
    } else {
        checker = find_program(dir, checker_folders(), {"checker", "correttore"});
        read_graders(dir, yaml, {"grader", "stub"}, problem);
        const bool has_no_program = takes_outputs && find_model_solution(dir).empty();
        const BatchTask files = has_no_program ? BatchTask{} : read_batch_task(dir, yaml, problem);
        problem.task = takes_outputs ? TaskType(OutputOnlyTask{.program_files = files}) : TaskType(files);
        problem.allow_file_writing = !files.input_file.empty() || !files.output_file.empty();
    }
    if (checker.empty()) return warn_of_unused_checker(dir, problem);
    problem.checker = read_tool(dir, checker);
    problem.checker->macros = {"EVAL"};
}

}  // namespace
}  // namespace cms

bool is_cms_task(const fs::path& folder) {
    if (has_entry(folder, "task.yaml") || has_entry(folder, "task.yaml.orig")) return true;
    if (path_exists(folder / "task.toml") && path_exists(folder / "gen/gen.toml")) return true;  // to explain it
    std::error_code missing;
    return (path_exists(folder / "gen/GEN") || path_exists(folder / cms::shipped_input(0))) &&
           file_exists(cms::settings_beside(fs::canonical(folder, missing)));
}

void read_cms(PackageDir& dir, Problem& problem) {
    problem.protocol = CmsProtocol{};
    problem.leniency = full_leniency;
    problem.conventions = {.constants_in_programs = false, .defines_eval = true};
    dir.set_lenient(problem.warnings);
    const cms::TaskYaml yaml = cms::read_task_yaml(dir, problem);
    cms::read_task_type(dir, yaml, problem);
    const cms::TestPlan plan = cms::read_test_plan(dir, yaml, problem);
    cms::read_test_cases(dir, plan, problem);
    cms::read_subtasks(yaml, plan, problem);
    cms::read_solutions(dir, problem);
    cms::read_public_files(dir, yaml, problem);
}

}  // namespace xorjudge::formats
