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

}  // namespace xorjudge::engine
