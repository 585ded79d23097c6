// Inputs that once broke the student's code. Each is NAME.in, beside a NAME.yaml that holds the format's version and
// the package's case whose settings it has.
#pragma once

#include "engine/prepare/extra_tests.hpp"
#include "stress/results.hpp"

namespace xorjudge::practice {

class SavedCases {
public:
    // Older ones stay on disk.
    static constexpr std::size_t max_loaded = 20;

    // Only the cases saved with the same `tag` are loaded.
    SavedCases(const fs::path& data_folder, const std::string& problem_key, std::string tag = {});

    // The newest first.
    std::vector<engine::ExtraTest> load() const;
    // What it has to keep.
    fs::path save(const stress::Counterexample& found) const;
    // How many there were.
    std::size_t remove_all() const;

private:
    fs::path folder_;
    std::string tag_;
};

// A saved case, or any input that a user typed. Throws UsageError and BadInput.
engine::ExtraTest read_extra_case(const fs::path& file);

}  // namespace xorjudge::practice
