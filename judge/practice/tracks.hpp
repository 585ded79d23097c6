// Reads tracks.yaml, which groups the bundled problems into tracks and gives the order in which to learn them.
#pragma once

#include "base/yaml.hpp"

namespace xorjudge::practice {

constexpr int max_difficulty = 10;

// One problem in a track.
struct TrackEntry {
    std::string problem;
    std::string track_id;
    std::string track_name;
    int difficulty = 0;
    Strings prerequisites;  // earlier problems
};

// In the file's order. Throws BadInput.
std::vector<TrackEntry> read_tracks(const fs::path& file);

inline std::vector<TrackEntry> read_bundled_tracks(const fs::path& bundled_folder) {
    return read_tracks(bundled_folder / "problems/tracks.yaml");
}

bool is_bundled_track(const std::string& id, const fs::path& bundled_folder);

}  // namespace xorjudge::practice
