// The contests that come with the judge: named lists of bundled problems, in problems/contests.yaml.
#pragma once

#include <optional>
#include <string>

#include "engine/engine.hpp"
#include "formats/contest/contest_folder.hpp"

namespace xorjudge::cli {

// What one argument of `judge contest new` or `judge booklet` names.
struct NamedProblems {
    fs::path path;                                  // empty for a bundled contest
    std::optional<formats::ContestFolder> contest;  // nothing if `path` is one problem
};

Strings bundled_contest_names(const fs::path& bundled_folder);

// The user's own problems win over a bundled contest of the same name. Throws UsageError or BadInput.
NamedProblems find_named_problems(const std::string& name, const engine::EngineSettings& settings);

}  // namespace xorjudge::cli
