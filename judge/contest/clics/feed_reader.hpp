// Reads the CLICS event feed of any contest system.
#pragma once

#include "base/errors.hpp"
#include "contest/model/scoreboard.hpp"

namespace xorjudge::contest {

// Reads a feed of any version since 2020-03, as lines or as one array. A line may have 64 MiB. Throws BadInput.
ScoreboardInput read_feed(const fs::path& file);

}  // namespace xorjudge::contest
