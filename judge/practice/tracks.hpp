// tracks.yaml: the order in which to learn the bundled problems.
#pragma once

#include "base/yaml.hpp"

namespace xorjudge {

constexpr int highest_difficulty = 10;

struct Lesson {
    std::string problem;
    std::string track;  // its id
    std::string track_name;
    int difficulty = 0;
    Words prerequisites;  // earlier problems
};

// In order. Throws BadInput.
std::vector<Lesson> read_tracks(const fs::path& file);

}  // namespace xorjudge
