// Records and replays the random choices of a generator that uses our library. This is the judge's side of the protocol
// that generators/tape.hpp describes, where a ChoiceSequence is called a tape.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace xorjudge::stress {

// The choices of one run of a generator. Together with the command, they determine the generator's output.
struct ChoiceSequence {
    std::vector<std::uint64_t> argument_offsets;  // each integer argument's value minus its lower bound
    std::vector<std::uint64_t> draws;
};

// Tells a generator which choices to make.
struct ChoiceRequest {
    ChoiceSequence choices;          // the offsets are upper limits, and the draws are replayed
    bool is_random = false;          // make new random draws instead of replaying
    std::uint64_t salt = 0;          // is mixed into the seed
    std::uint64_t edge_percent = 0;  // the percentage of random draws that are edge values
    std::uint64_t max_draws = 0;     // the generator fails if it needs more
};

std::string encode_request(const ChoiceRequest& request);

// Removes the recorded choices from the end of a generator's output, which leaves only the input.
std::optional<ChoiceSequence> extract_choices(std::string& output);

}  // namespace xorjudge::stress
