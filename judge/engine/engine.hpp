// The engine generates, validates, compiles, runs, checks and scores. It reports progress through callbacks and prints
// nothing, and it never knows which format a problem came from.
//
//   Problem -> prepare() -> PreparedProblem -> run_tests() -> TestResults -> combine_results() -> Judgement
//
// prepare/ builds the programs and makes the test data. run/ judges submissions, as task_types/ and checkers/ say.
// advice/ explains common mistakes, and scheduling/ shares the cores in a contest. Start at engine/run/judging.hpp.
#pragma once

#include "base/assertion.hpp"
#include "engine/job_graph.hpp"
#include "problem/package_dir.hpp"
#include "toolchain/toolchain.hpp"

namespace xorjudge::engine {

using cache::CacheKey;
using sandbox::Command;
using sandbox::ExceededLimit;
using sandbox::Limits;
using sandbox::RunResult;
using sandbox::ShouldCancel;
using toolchain::BuildResult;
using toolchain::CompileLimits;
using toolchain::Language;
using toolchain::Program;

struct EngineSettings {
    fs::path cache_folder;
    Bytes cache_capacity = mib(4096);
    fs::path bundled_folder;  // holds problems/, generators/ and solutions/
    fs::path languages_file;
    std::optional<sandbox::SandboxLevel> sandbox_level;
    unsigned threads = 1;
    fs::path root;  // where a package's links may lead, if the user has said
    ProblemOverrides overrides;

    OpenOptions open_options() const;
};

// How the engine reports its progress. These are called from any thread.
struct EngineEvents {
    std::function<void(const std::string& task)> started = [](const std::string&) {};
    // The next `total` runs, which `judged` will number from 0.
    std::function<void(const std::string& title, std::size_t total)> planned = [](const std::string&, std::size_t) {};
    std::function<void(std::size_t index, Verdict verdict)> judged = [](std::size_t, Verdict) {};
    cache::Cache::Explainer cache_missed;  // may be empty
};

// What all judging shares. It owns the cache, the sandbox and the toolchain, which any thread may use, and the job
// graph, which one thread drives at a time.
struct Engine {
    Engine(EngineSettings engine_settings, EngineEvents engine_events);

    // A sandbox for one of the package's own programs, which may start processes and write `disk_quota` of files.
    sandbox::Sandbox::Lease tool_sandbox(const Program& program, Bytes disk_quota, const Files& extra = {});
    // A sandbox for one run of a submission, with the test case's files.
    sandbox::Sandbox::Lease submission_sandbox(const Program& program, const Problem& problem, const TestCase& test);

    // Runs a submission on `input`, through the standard streams or through the files that the problem names.
    RunResult run_submission(const Program& program, const Problem& problem, const TestCase& test,
                             const Command& command, const Content& input, const ShouldCancel& should_cancel = {});

    // The file that `make` returns, from the cache if it is there.
    Content cached_file(const CacheKey& key, const std::function<Content()>& make);

    EngineSettings settings;
    EngineEvents events;
    cache::Cache cache;
    sandbox::Sandbox sandbox;
    toolchain::Toolchain toolchain;
    JobGraph jobs;
};

// Adds all that a submission sees of the test case: the input, the arguments and the files.
void add_test_input(CacheKey& key, cache::Cache& cache, const TestCase& test);

// The last few lines of a program's standard error, after a colon, to end a message. Empty if there are none.
std::string stderr_suffix(std::string_view errors);

// How a program of the package failed, to follow its name in a message: "exited with code 3: <its standard error>".
std::string describe_failure(const Program& program, const Command& command, const RunResult& result);

// Does `work`. If that meets a language that is unknown or not installed, returns the message that says so.
std::optional<std::string> catch_missing_language(const std::function<void()>& work);

}  // namespace xorjudge::engine
