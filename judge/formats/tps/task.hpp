// What the steps of the TPS reader share, and the steps themselves. reader.cpp calls them.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge::formats::tps {

enum class TaskKind { batch, communication, output_only, two_steps };

// The settings of problem.json, with the defaults of TPS filled in.
struct Settings {
    std::string name;  // the short name, which a submission's file and the grader's header have
    TaskKind kind = TaskKind::batch;
    bool is_exported = false;  // for CMS: it has subtasks/ and graders/, and no generators
    bool has_grader = false;
    bool has_checker = false;
    std::string grader_name = "grader";
    Strings disabled_folders;  // those in grader/ whose language is turned off
    int processes = 1;
    std::optional<bool> uses_fifos;  // whether the stub opens them by name; absent if problem.json does not say
    BatchTask io_files;
    Aggregation aggregation = Aggregation::min;
};

struct Subtask {
    std::string name;
    Position position;
    double score = 0;
    std::string text;  // its constraints, for the statement
    std::set<std::string> tests;
    std::vector<ValidatorCall> validators;  // with the global ones
    std::optional<std::size_t> group;       // in Problem::groups; absent if it has no test cases
};

// One task while it is read. It refers to the folder and to the problem that it fills in.
struct Task {
    PackageDir& dir;
    Problem& problem;
    Settings settings;
    std::vector<Subtask> subtasks;  // in the order of their indices
};

// A line of gen/data that makes a test case.
struct GenerationLine {
    Position position;
    Strings words;  // never empty
};

// The test cases of one subtask, and the place that names the subtask.
struct ListedSubtask {
    Position position;
    std::set<std::string> tests;
};
using TestMapping = std::map<std::string, ListedSubtask>;  // by the subtask's name

struct GenerationData {
    std::map<std::string, GenerationLine> lines;  // by the test case's name
    TestMapping mapping;
};

constexpr const char* subtask_table_constant = "subtasks";  // in Problem::constants, as Markdown

constexpr std::size_t max_tests = 100'000;
constexpr std::size_t max_subtasks = 1000;
constexpr std::size_t max_memberships = 2'000'000;  // pairs of a test case and a subtask or a testset

// files.cpp

// The text with LF at the end of each line. TPS reads its files with Python, to which a lone CR ends a line too.
std::string read_text(const PackageDir& dir, const fs::path& path);
// The file must exist. JSON is read as YAML, so that each value knows its line.
Yaml read_json(const PackageDir& dir, const fs::path& path);
Yaml parse_json_with_lines(const std::string& text, const fs::path& file);
// False also for a link that leads nowhere, or out of the root.
bool is_readable_file(const PackageDir& dir, const fs::path& path);
// The plain files in the folder, by their paths within it. Links that lead nowhere and built programs are left out.
Files readable_files(PackageDir& dir, const fs::path& folder, bool with_subfolders);

// settings.cpp

// Also sets the title and the limits.
Settings read_settings(PackageDir& dir, Problem& problem);

// programs.cpp

// A generator, a validator, the checker or the manager. If the file is missing, the source has a read_error.
Source read_tool(Task& task, const fs::path& path);
// A program that is only a shell script. `files` are beside it.
Source shell_script(const fs::path& shown_path, const std::string& commands, Files files = {});

// task_type.cpp

// Sets the task type, the checker and the graders. The solutions and the attachments must have been read.
void read_task_type(Task& task);

// subtasks.cpp

// Whether it has no points, and a name such as "samples" or "00-samples".
bool is_sample_subtask(const Subtask& subtask);
// Fills in Task::subtasks and the problem's validators. Only an exported task's subtasks get their test cases here.
void read_subtasks(Task& task);

// generation_data.cpp

// Nothing if there is no gen/data, and nothing that makes it.
std::optional<GenerationData> read_generation_data(Task& task);
// `numbers_only` names the test cases as those of an output-only task are named.
GenerationData parse_generation_data(std::string_view text, const fs::path& file, bool numbers_only);

// test_cases.cpp

// Adds the test cases and the subtasks to the problem.
void read_test_cases(Task& task);

// solutions.cpp

// Adds the jury solutions, with their declared verdicts. The test cases must have been read.
void read_solutions(Task& task);

// public_files.cpp

void read_attachments(Task& task);
void read_documents(Task& task);
// Decides what contestants may see of the samples. The attachments and the graders must have been read.
void protect_samples(Task& task);

}  // namespace xorjudge::formats::tps
