// What this host can do: its sandbox level, its languages, and how steadily it measures time.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

struct LanguageCheck {
    enum class Status { works, missing, broken, untried };

    std::string id;
    std::string name;
    Status status = Status::missing;
    fs::path tool;
    std::string message;
};

// One fixed piece of work, run many times.
struct TimingNoise {
    std::size_t runs = 0;
    Duration median{};
    double spread = 0;  // (slowest - fastest) / median
};

struct HostReport {
    sandbox::LevelChoice sandbox;
    unsigned threads = 0;
    std::vector<LanguageCheck> languages;
    TimingNoise idle;
    TimingNoise under_load;  // with every worker busy
};

// Builds and runs each one's example. Not from inside a job.
std::vector<LanguageCheck> check_languages(Engine& engine, const std::vector<toolchain::Language>& languages);
// As its compiler gives it, on one line. Throws MissingTool.
std::string language_version(Engine& engine, const toolchain::Language& language);

HostReport inspect_host(Engine& engine);

}  // namespace xorjudge::engine
