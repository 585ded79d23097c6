// tracks.yaml: the order in which to learn the bundled problems.
#pragma once

#include "base/yaml.hpp"

namespace xorjudge::practice {

constexpr int max_difficulty = 10;

struct TrackEntry {
    std::string problem;
    std::string track_id;  // its id
    std::string track_name;
    int difficulty = 0;
    Strings prerequisites;  // earlier problems
};

// In order. Throws BadInput.
std::vector<TrackEntry> read_tracks(const fs::path& file);

}  // namespace xorjudge::practice
