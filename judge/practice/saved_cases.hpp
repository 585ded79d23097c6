// Saved test cases: inputs on which the student's solution once failed. Each is a file NAME.in. NAME.yaml beside it
// holds the format's version, and under `like` the package's test case whose settings it uses.
#pragma once

#include "engine/prepare/extra_tests.hpp"
#include "stress/results.hpp"

namespace xorjudge::practice {

// The saved test cases of one problem. All of its state is on disk, in one folder under cases/.
class SavedCases {
public:
    // Only the newest are loaded. Older ones stay on disk.
    static constexpr std::size_t max_loaded = 20;

    // Only the cases saved with the same `tag` are loaded.
    SavedCases(const fs::path& data_folder, const std::string& problem_key, std::string tag = {});

    // The newest first.
    std::vector<engine::ExtraTest> load() const;
    // Saves `found.input_to_save`, which must be set, and returns the path of the .in file.
    fs::path save(const stress::Counterexample& found) const;
    // Returns how many were deleted.
    std::size_t remove_all() const;

private:
    fs::path folder_;
    std::string tag_;
};

// Reads a saved test case, or an input file that a user typed. Throws UsageError and BadInput.
engine::ExtraTest read_extra_case(const fs::path& file);

}  // namespace xorjudge::practice
