// Builds sources into programs, in the sandbox and through the cache. Safe to use from many threads; two that want the
// same thing build it once.
#pragma once

#include "problem/problem.hpp"
#include "store/store.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/layout.hpp"
#include "toolchain/program.hpp"

namespace xorjudge {

struct CompileLimits {
    Duration time = std::chrono::seconds(60);
    Bytes memory = mib(2048);
};

// Failures are never cached: they may come from a limit, a full disk or a broken compiler.
struct Build {
    std::optional<Program> program;
    std::string message;  // why there is no program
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

    // Throws both of those; MissingTool also if the compiler cannot build even the language's example, so that a broken
    // installation is never a submission's CE.
    Build build(const Source& source, const Files& included, const CompileLimits& limits);
    // The same, but the program is not put in the cache, which nothing trims while a server runs.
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
    struct Manner {
        Words preamble;  // standard headers to include first, compiled once
        bool is_kept = true;
    };
    Build compile(const fs::path& shown, const Layout& layout, const Language& language, const CompileLimits& limits,
                  const Manner& manner);
    Build compile_or_blame(const Source& source, const Files& included, const CompileLimits& limits,
                           const Manner& manner);
    std::optional<fs::path> precompiled(const Language& language, const Words& headers);
    std::optional<Record> obtain(const Recipe& recipe, const std::function<Step()>& plan, std::string& message);

    Languages languages_;
    Store& store_;
    Sandbox& sandbox_;
    std::function<void(const std::string&)> announce_;
    std::mutex mutex_;
    std::map<std::string, Installation> installations_;
    std::map<Digest, std::mutex> under_way_;
};

}  // namespace xorjudge
