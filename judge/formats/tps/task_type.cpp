// Decides how a submission to a TPS task is built, run and checked.
#include <fmt/core.h>

#include "formats/tps/task.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge::formats::tps {
namespace {

// The graders of all languages, and the headers.
Files find_grader_files(Task& task) {
    Files files;
    for (const std::string language : {"cpp", "java", "py"}) {
        if (is_one_of(language, task.settings.disabled_folders)) continue;
        std::ranges::move(readable_files(task.dir, "grader/" + language, false), std::back_inserter(files));
    }
    return files;
}

void read_graders(Task& task) {
    const Settings& settings = task.settings;
    Files files = settings.is_exported ? readable_files(task.dir, "graders", false) : find_grader_files(task);
    // An export does not record the grader's name.
    const auto is_stub = [](const File& file) { return fs::path(file.name).stem() == "stub"; };
    const std::string stem =
        settings.is_exported && std::ranges::any_of(files, is_stub) ? "stub" : settings.grader_name;
    std::erase_if(files, [&](const File& file) { return !is_header(file.name) && fs::path(file.name).stem() != stem; });
    for (const File& attachment : task.problem.attachments) {
        const std::string header = settings.name + ".h";
        if (fs::path(attachment.name).filename() == header && find_file(files, header) == nullptr)
            files.push_back({header, attachment.content});
    }
    set_graders(task.problem, files, stem, settings.name);
    if (!task.problem.graders.empty()) return;
    if (settings.is_exported) task.dir.fail("graders", "this task needs a grader, but has none; add grader.cpp here");
    task.dir.fail(fmt::format("grader/cpp/{}.cpp", stem),
                  "this file is missing; add it, or write \"has_grader\": false in problem.json");
}

// The text without white space and comments. Strings are not recognised, which is close enough for a search.
std::string code_of(const File& file) {
    const std::string line_comment = file.name.ends_with(".py") ? "#" : "//";
    const std::string text = file.content.head(mib(1));
    std::string code;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.compare(i, line_comment.size(), line_comment) == 0) {
            i = std::min(text.find('\n', i), text.size());
        } else if (text.compare(i, 2, "/*") == 0) {
            i = std::min(text.find("*/", i + 2), text.size()) + 1;
        } else if (!is_space(text[i])) {
            code += text[i];
        }
    }
    return code;
}

// Versions of TPS and of CMS differ in this, and most tasks do not say which they were made for. So the stub's own code
// decides: one that opens two FIFOs reads a second argument, and one that uses the standard streams has at most its
// index.
bool stub_opens_fifos(const Problem& problem) {
    Files files = problem.answer_solutions.empty() ? Files{} : problem.answer_solutions.front().files;
    if (!problem.graders.empty()) {
        const Grader& grader = problem.graders.begin()->second;
        files = {*find_file(grader.files, grader.entry)};
    }
    return std::ranges::any_of(files, [](const File& file) {
        const std::string code = code_of(file);
        if (file.name.ends_with(".java")) return has_substring(code, "args[1]");
        return has_substring(code, "argv[2]") || has_substring(code, "args[2]");
    });
}

Source read_required_tool(Task& task, const fs::path& path, const std::string& advice) {
    if (!task.dir.has_file(path)) task.dir.fail(path, "this file is missing; " + advice);
    return read_tool(task, path);
}

void read_communication(Task& task) {
    const Settings& settings = task.settings;
    Problem& problem = task.problem;
    const bool uses_fifos = settings.uses_fifos.value_or(stub_opens_fifos(problem));
    problem.task = CommunicationTask{
        .processes = settings.processes, .names_fifos = uses_fifos, .always_gives_index = !uses_fifos};
    problem.protocol = CmsProtocol{.interactor_writes_output = settings.has_checker};
    problem.answers_are_outputs = false;
    if (problem.checker) problem.extra_checkers = {*problem.checker};
    problem.checker = read_required_tool(task, settings.is_exported ? "graders/manager.cpp" : "grader/manager.cpp",
                                         "a task of the type Communication needs a manager");
}

}  // namespace

void read_task_type(Task& task) {
    const Settings& settings = task.settings;
    Problem& problem = task.problem;
    problem.protocol = CmsProtocol{};
    if (settings.has_checker) {
        const char* advice =
            settings.is_exported ? "add it" : "add it, or write \"has_checker\": false in problem.json";
        problem.checker = read_required_tool(task, "checker/checker.cpp", advice);
    }
    if (settings.has_grader) read_graders(task);
    switch (settings.kind) {
        case TaskKind::batch:
            problem.task = settings.io_files;
            problem.allow_file_writing =
                !settings.io_files.input_file.empty() || !settings.io_files.output_file.empty();
            break;
        case TaskKind::communication: read_communication(task); break;
        case TaskKind::output_only: problem.task = OutputOnlyTask{}; break;
        case TaskKind::two_steps: problem.task = TwoStepTask{}; break;
    }
}

}  // namespace xorjudge::formats::tps
