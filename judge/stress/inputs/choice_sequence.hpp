// The judge's end of the tape, with which it steers a generator that uses the library. generators/tape.hpp gives the
// format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace xorjudge::stress {

// All that decides what a generator prints, given its command.
struct ChoiceSequence {
    std::vector<std::uint64_t> argument_offsets;  // of its integer arguments: how far each is above its least value
    std::vector<std::uint64_t> draws;
};

struct ChoiceRequest {
    ChoiceSequence choices;  // ranks are upper bounds; draws are replayed unless `fresh`
    bool is_random = false;
    std::uint64_t salt = 0;
    std::uint64_t edge_percent = 0;
    std::uint64_t max_draws = 0;
};

std::string encode_request(const ChoiceRequest& request);

// Takes the recording off the end of a generator's output, which leaves the input that it made.
std::optional<ChoiceSequence> extract_choices(std::string& output);

}  // namespace xorjudge::stress
