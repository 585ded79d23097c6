// Finds out which languages work on this host.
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

// Builds and runs each language's example. It runs the engine's jobs, so do not call it from a job.
std::vector<LanguageCheck> check_languages(Engine& engine, const std::vector<toolchain::Language>& languages);
// As its compiler gives it, on one line. Throws MissingTool.
std::string language_version(Engine& engine, const toolchain::Language& language);

}  // namespace xorjudge::engine
