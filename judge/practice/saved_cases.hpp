// Inputs that once broke the student's code. Each is NAME.in, beside a NAME.yaml that holds the format's version and
// the package's case whose settings it has.
#pragma once

#include "engine/extra_cases.hpp"

namespace xorjudge {

class SavedCases {
public:
    // Older ones stay on disk.
    static constexpr std::size_t most_run = 20;

    SavedCases(const fs::path& data_folder, const std::string& problem_key);

    // The newest first.
    std::vector<ExtraCase> load() const;
    fs::path save(const Case& test) const;
    // How many there were.
    std::size_t forget() const;

private:
    fs::path folder_;
};

// A saved case, or any input that a user typed. Throws UsageError and BadInput.
ExtraCase read_extra_case(const fs::path& file);

}  // namespace xorjudge
