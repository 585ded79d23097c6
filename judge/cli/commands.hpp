// The commands. Each calls the engine, prints the result and chooses the exit code.
#pragma once

#include <optional>

#include "base/text.hpp"
#include "sandbox/limits.hpp"

namespace xorjudge {

enum class Exit { ok = 0, rejected = 1, bad_input = 2, fault = 3 };

struct CommonOptions {
    unsigned workers = 0;  // 0: one a core
    bool json = false;
    bool fresh = false;
    bool why = false;
    std::optional<Level> level;
};

struct RunOptions {
    std::string problem;
    Words files;
    std::string language;
    bool all = false;
};

struct GenerateOptions {
    std::string problem;
    std::string out;
    bool lock = false;
};

Exit run_command(const CommonOptions& common, const RunOptions& options);
Exit verify_command(const CommonOptions& common, const Words& problems);
Exit generate_command(const CommonOptions& common, const GenerateOptions& options);
Exit doctor_command(const CommonOptions& common);
Exit cache_command(const CommonOptions& common, bool clean);

// Parses the arguments, runs the command and reports whatever it throws.
int judge_main(int count, char** arguments);

}  // namespace xorjudge
