// What this host can do: its sandbox level, its languages, and how steadily it measures time.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge {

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
    LevelChoice sandbox;
    unsigned workers = 0;
    std::vector<LanguageCheck> languages;
    TimingNoise alone;
    TimingNoise crowded;  // with every worker busy
};

// Builds and runs each one's example. Not from inside a job.
std::vector<LanguageCheck> try_languages(Engine& engine, const std::vector<Language>& languages);
// As its compiler gives it, on one line. Throws MissingTool.
std::string version_of(Engine& engine, const Language& language);

HostReport examine_host(Engine& engine);

}  // namespace xorjudge
