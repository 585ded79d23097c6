#include "practice/tracks.hpp"

#include <algorithm>

#include "problem/package_dir.hpp"

namespace xorjudge::practice {

std::vector<TrackEntry> read_tracks(const fs::path& file) {
    const Yaml root = Yaml::read(file);
    root.require_version(1);
    root.allow_keys({"version", "tracks"});
    std::vector<TrackEntry> entries;
    const auto is_listed = [&](const Yaml& id) {
        return std::ranges::count(entries, id.text(), &TrackEntry::problem) > 0;
    };
    for (const Yaml& track : root.at("tracks").items()) {
        track.allow_keys({"id", "name", "problems"});
        for (const Yaml& entry : track.at("problems").items()) {
            entry.allow_keys({"id", "difficulty", "prerequisites"});
            const Yaml& id = entry.at("id");
            if (!is_valid_name(id.text())) id.fail("this is not a valid folder name");
            if (is_listed(id)) id.fail("this problem is listed twice");
            TrackEntry track_entry{id.text(), track.at("id").text(), track.at("name").text(),
                                   static_cast<int>(entry.at("difficulty").integer(1, max_difficulty))};
            if (const Yaml* prerequisites = entry.find("prerequisites")) {
                for (const Yaml& earlier : prerequisites->items()) {
                    if (!is_listed(earlier))
                        earlier.fail("'" + earlier.text() + "' must be listed before a problem that needs it");
                    track_entry.prerequisites.push_back(earlier.text());
                }
            }
            entries.push_back(std::move(track_entry));
        }
    }
    return entries;
}

bool is_bundled_track(const std::string& id, const fs::path& bundled_folder) {
    return std::ranges::count(read_bundled_tracks(bundled_folder), id, &TrackEntry::track_id) > 0;
}

}  // namespace xorjudge::practice
