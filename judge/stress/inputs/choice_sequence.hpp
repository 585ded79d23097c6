// The judge's end of the tape, with which it steers a generator that uses the library. generators/tape.hpp gives the
// format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace xorjudge {

// All that decides what a generator prints, given its command.
struct Recording {
    std::vector<std::uint64_t> ranks;  // of its integer arguments: how far each is above its least value
    std::vector<std::uint64_t> draws;
};

struct TapeRequest {
    Recording recording;  // ranks are upper bounds; draws are replayed unless `fresh`
    bool fresh = false;
    std::uint64_t salt = 0;
    std::uint64_t edge_percent = 0;
    std::uint64_t most_draws = 0;
};

std::string encode(const TapeRequest& request);

// Takes the recording off the end of a generator's output, which leaves the input that it made.
std::optional<Recording> take_recording(std::string& output);

}  // namespace xorjudge
