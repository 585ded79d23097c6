// The engine generates, validates, compiles, runs, checks and scores. It emits events and prints nothing.
//
//   Problem -> prepare() -> Prepared -> run_cases() -> CaseResults -> conclude() -> Judgement
//
// engine/run/judging.hpp, authoring/verify/verification.hpp and language_check.hpp are the ways in. This is what they
// share.
#pragma once

#include "engine/job_graph.hpp"
#include "problem/package_dir.hpp"
#include "toolchain/toolchain.hpp"

namespace xorjudge::engine {

struct EngineSettings {
    fs::path cache_folder;
    Bytes cache_capacity = mib(4096);
    fs::path bundled_folder;  // holds problems/, generators/ and solutions/
    fs::path languages_file;
    fs::path helper = "/proc/self/exe";
    std::optional<sandbox::SandboxLevel> sandbox_level;
    unsigned threads = 1;
    fs::path root;  // where a package's links may lead, if the user has said

    OpenOptions open_options() const { return {root, cache_folder / "unpacked"}; }
};

// Called from any thread.
struct EngineEvents {
    std::function<void(const std::string& task)> started = [](const std::string&) {};
    // The next `total` runs, which `judged` will number from 0.
    std::function<void(const std::string& title, std::size_t total)> planned = [](const std::string&, std::size_t) {};
    std::function<void(std::size_t index, Verdict verdict)> judged = [](std::size_t, Verdict) {};
    cache::Cache::Explainer cache_missed;  // may be empty
};

struct Engine {
    Engine(EngineSettings engine_settings, EngineEvents engine_events);

    // A cell for one of the package's own programs, which may start processes and write `room` of files.
    sandbox::Sandbox::Lease tool_sandbox(const toolchain::Program& program, Bytes disk_quota, const Files& extra = {});
    sandbox::Sandbox::Lease submission_sandbox(const toolchain::Program& program, const Problem& problem,
                                               const TestCase& test);

    // In a cell of its own kind, with the input and the output in files where the problem wants them there.
    sandbox::RunResult run_submission(const toolchain::Program& program, const Problem& problem, const TestCase& test,
                                      const sandbox::Command& command, const Content& input,
                                      const sandbox::ShouldCancel& should_cancel = {});

    EngineSettings settings;
    EngineEvents events;
    cache::Cache cache;
    sandbox::Sandbox sandbox;
    toolchain::Toolchain toolchain;
    JobGraph jobs;
};

sandbox::Limits tool_limits(Duration time, Bytes memory, Bytes output);

// The digests of a case's files and arguments, as far as a submission sees them.
void add_test_input(cache::CacheKey& key, cache::Cache& cache, const TestCase& test);

// The last few lines of what a program said, after a colon; empty if it said nothing.
std::string stderr_suffix(std::string_view errors);

}  // namespace xorjudge::engine
