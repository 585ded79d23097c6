// What the practice commands share: finding the work that the user means, and the steps that `watch` has keys for.
#pragma once

#include "cli/context.hpp"
#include "practice/workspace.hpp"

namespace xorjudge {

struct Target {
    fs::path package;
    Words files;
    std::string language;
};

// Fills in what was left out of PROBLEM FILE...: either, or both. Throws UsageError.
Target find_target(const std::string& problem, const Words& files, const std::string& language,
                   const EngineSettings& settings);
// The shortest arguments that name it in full.
Words arguments_for(const Target& target, const EngineSettings& settings);
// The named problem, or the one that a file is for, or the one being worked on.
fs::path problem_at_hand(const std::string& name, const EngineSettings& settings);

// One of the package's own examples keeps the language and entry point that submissions.yaml gives it.
Source source_at(const fs::path& path, const Problem& problem, const std::string& language);

std::vector<Lesson> bundled_lessons(const EngineSettings& settings);

struct Beginning {
    Work work;
    bool is_new = false;
};
// Writes a starter in `folder`, unless the file is there and `force` is false. With no language: the one last started,
// or C++.
Beginning begin_work(const fs::path& package, const std::string& language, const fs::path& folder,
                     const EngineSettings& settings, bool force = false);

struct Hints {
    Words revealed;
    std::size_t total = 0;
};
Hints reveal_hint(const Problem& problem, const EngineSettings& settings);
std::string hints_text(const Hints& hints, const Problem& problem, const Style& style);

// Says where a case was saved, and the command that runs it alone.
std::string saved_text(const fs::path& file, const std::string& command, const Style& style);
std::string reproducing_command(Words arguments, const fs::path& input);

// Progress that cannot be read or written is no reason to withhold a verdict, so a failure here is only a warning.
void with_progress(Context& context, const std::function<void()>& step);

}  // namespace xorjudge
