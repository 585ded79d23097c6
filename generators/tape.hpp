// Records and replays a generator's random choices, so that `judge stress` can make small inputs and shrink a failing
// one. `run_generator` uses this header. A generator never needs to use it directly.
//
// The judge puts `--tape` before the arguments, and sends 64-bit words on standard input:
//
//   is_fresh, salt, edge_percent, max_draws, the number of caps, the caps..., the draws to replay...
//
// The generator prints its input as usual, followed by these words:
//
//   the ranks of its integer arguments..., its draws..., the number of ranks, the number of draws, `Tape::mark`
//
// An argument's rank is its value minus its lower bound, and a cap is an upper limit on a rank. The judge's side of
// this protocol is in judge/stress/inputs/choice_sequence.cpp.
#pragma once

#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "generators/errors.hpp"
#include "generators/file.hpp"

namespace xorjudge::setter {

/// The judge's request, and the choices that the generator has made so far.
class Tape {
public:
    static constexpr std::uint64_t mark = 0x3165706174726f78;  // "xortape1"

    explicit Tape(int descriptor) {
        std::string bytes;
        char piece[4096];
        for (ssize_t size = 0; (size = ::read(descriptor, piece, sizeof piece)) > 0;) {
            bytes.append(piece, static_cast<std::size_t>(size));
        }
        request_.resize(bytes.size() / sizeof(std::uint64_t));
        ensure(request_.size() >= first_cap, "the request on standard input is truncated");
        std::memcpy(request_.data(), bytes.data(), request_.size() * sizeof(std::uint64_t));
        ensure(cap_count() <= request_.size() - first_cap, "the request on standard input is truncated");
    }

    /// Whether draws are random. If not they are replayed, and are 0 after the last one given.
    bool is_fresh() const { return request_[0] != 0; }
    /// A value to mix into the seed.
    std::uint64_t salt() const { return request_[1]; }
    /// The percentage of random draws that are edge values.
    std::uint64_t edge_percent() const { return request_[2]; }

    /// Applies the next cap to an integer argument's rank, and records the result.
    std::uint64_t capped(std::uint64_t rank) {
        if (ranks_.size() < cap_count() && request_[first_cap + ranks_.size()] < rank) {
            rank = request_[first_cap + ranks_.size()];
        }
        return ranks_.emplace_back(rank);
    }

    std::uint64_t next_replayed(std::uint64_t bound) const {
        const std::size_t place = first_cap + cap_count() + draws_.size();
        if (place >= request_.size()) return 0;
        return request_[place] < bound ? request_[place] : bound;
    }

    std::uint64_t record(std::uint64_t draw) {
        ensure(draws_.size() < request_[3], "the generator made more draws than the judge allows");
        return draws_.emplace_back(draw);
    }
    const std::vector<std::uint64_t>& draws() const { return draws_; }

    void write(int descriptor) const {
        std::vector<std::uint64_t> words = ranks_;
        words.insert(words.end(), draws_.begin(), draws_.end());
        words.insert(words.end(), {ranks_.size(), draws_.size(), mark});
        const std::string_view bytes(reinterpret_cast<const char*>(words.data()), words.size() * sizeof words[0]);
        ensure(write_all(descriptor, bytes) == 0, "cannot write the recorded choices");
    }

private:
    static constexpr std::size_t first_cap = 5;
    std::size_t cap_count() const { return request_[first_cap - 1]; }

    std::vector<std::uint64_t> request_;
    std::vector<std::uint64_t> ranks_;
    std::vector<std::uint64_t> draws_;
};

}  // namespace xorjudge::setter
