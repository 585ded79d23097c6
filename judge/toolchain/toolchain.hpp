// Builds sources into programs, in the sandbox and through the cache. Safe to use from many threads; two that want the
// same thing build it once.
//
// A cached program is used only while nothing that made it has changed. What is known before compiling is in the
// recipe: the sources, the command, the compiler, and the stamps of the language's libraries. The headers and archives
// that a compiler finds by itself are known only afterwards, so the record lists them with their stamp, which each hit
// checks.
#pragma once

#include <atomic>
#include <set>

#include "problem/problem.hpp"
#include "cache/cache.hpp"
#include "toolchain/file_stamps.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/source_layout.hpp"
#include "toolchain/program.hpp"

namespace xorjudge {

struct CompileLimits {
    Duration time = std::chrono::seconds(60);
    Bytes memory = mib(2048);
};

// A program, or why there is none. Failures are never cached: they may come from a full disk or a broken compiler.
struct Build {
    std::optional<Program> program;
    std::string message;          // why there is no program
    bool exceeded_limit = false;  // the compiler ran out of time, memory or room
    std::string language;         // the id, and the full_name(); build_submission() and build_foreign() fill these in
    std::string language_name;
};

class Toolchain {
public:
    // `announce` hears of each piece of work that is not cached, as it starts.
    Toolchain(Languages languages, Store& store, Sandbox& sandbox,
              std::function<void(const std::string&)> announce = {});

    const Languages& languages() const { return languages_; }
    // Throws UnknownLanguage.
    const Language& language_of(const Source& source) const;
    // Throws MissingTool.
    const Installation& installation(const Language& language);
    // As the compiler gives it, on one line; or "unknown". Throws MissingTool.
    std::string version(const Language& language);
    // With the real implementation and its version: "Python 3 (PyPy 3.9.16)". Throws MissingTool.
    std::string full_name(const Language& language);

    // From now on each program is compiled once more, whatever the cache holds.
    void ignore_cached_programs() { ignores_cache_ = true; }

    // Throws both of those; MissingTool also if the compiler cannot build even the language's example, so that a broken
    // installation is never a submission's CE.
    Build build(const Source& source, const Files& included, const CompileLimits& limits);
    // The same, but the program is not put in the cache: a contest judges most submissions only once.
    Build build_fleeting(const Source& source, const Files& included, const CompileLimits& limits);
    // With the language's `sanitize` command, which it must have.
    Build build_sanitized(const Source& source, const Files& included, const CompileLimits& limits);
    // For one of many alike: without `-static`, and with the standard `headers` that it includes compiled only once.
    Build build_small(const Source& source, const Files& included, const CompileLimits& limits, const Words& headers);
    Build build_example(const Language& language);
    // For a package's program that has its own `build` or `run` script.
    Build build_with_scripts(const Source& source, const CompileLimits& limits);

private:
    struct Step;
    struct Compiled;
    struct ExceededLimit {
        std::string message;
        Clock::time_point time;
    };
    struct Manner {
        Words preamble;  // standard headers to include first, compiled once
        bool is_kept = true;
    };
    Build compile(const Source& source, const Files& included, const Language& language, const CompileLimits& limits,
                  const Manner& manner);
    Build compile_or_blame(const Source& source, const Files& included, const CompileLimits& limits,
                           const Manner& manner);
    Compiled precompiled(const Language& language, const Words& headers);
    void add_tools(Recipe& recipe, const Installation& tools, const std::string& name = "the compiler");
    std::shared_ptr<std::mutex> mutex_for(const Recipe& recipe);
    bool must_compile_again(const Recipe& recipe);
    Compiled obtain(const Recipe& recipe, const std::function<Step()>& plan, bool obeys_fresh = true);
    Compiled perform(const Recipe& recipe, Step step);

    Languages languages_;
    Store& store_;
    Sandbox& sandbox_;
    std::function<void(const std::string&)> announce_;
    FileStamps stamps_;
    std::atomic<bool> ignores_cache_ = false;
    std::mutex mutex_;
    std::map<std::string, Installation> installations_;
    std::map<Digest, std::shared_ptr<std::mutex>> under_way_;
    std::map<std::string, std::string> full_names_;
    std::set<Digest> compiled_again_;
    std::map<Digest, ExceededLimit> exceeded_;
};

}  // namespace xorjudge
