// Gaussian elimination over GF(2), where adding is XOR, one equation at a time and 64 coefficients to a word.
// Any number n of unknowns, including 0. At rank r, adding an equation takes O((r + 1) n / 64) time and solving takes
// O(n + r n / 64). Only independent equations are kept, in O(n + r n / 64) words.
#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace xorjudge {

/// A vector of bits, all 0 at first. Both operands of an operation must have the same size.
class Gf2Vector {
public:
    explicit Gf2Vector(std::size_t size = 0) : size_(size), words_((size + 63) / 64) {}

    std::size_t size() const { return size_; }

    bool operator[](std::size_t place) const {
        assert(place < size_);
        return (words_[place / 64] >> (place % 64) & 1) != 0;
    }

    void flip(std::size_t place) {
        assert(place < size_);
        words_[place / 64] ^= std::uint64_t{1} << (place % 64);
    }

    Gf2Vector& operator^=(const Gf2Vector& other) {
        assert(size_ == other.size_);
        for (std::size_t word = 0; word < words_.size(); ++word) words_[word] ^= other.words_[word];
        return *this;
    }

    /// Whether an odd number of positions hold 1 in both vectors.
    bool dot(const Gf2Vector& other) const {
        assert(size_ == other.size_);
        std::uint64_t common = 0;
        for (std::size_t word = 0; word < words_.size(); ++word) common ^= words_[word] & other.words_[word];
        return std::popcount(common) % 2 == 1;
    }

    std::optional<std::size_t> last_one() const {
        for (std::size_t word = words_.size(); word-- > 0;) {
            if (words_[word] != 0) return 64 * word + static_cast<std::size_t>(63 - std::countl_zero(words_[word]));
        }
        return std::nullopt;
    }

    bool operator==(const Gf2Vector&) const = default;

private:
    std::size_t size_;
    std::vector<std::uint64_t> words_;
};

/// A system of linear equations over GF(2).
class Gf2System {
public:
    explicit Gf2System(std::size_t unknowns) : by_pivot_(unknowns) {}

    /// Adds the equation that the unknowns marked in `coefficients` XOR to `value`. Returns whether the rank grew.
    bool add(Gf2Vector coefficients, bool value = false) {
        assert(coefficients.size() == by_pivot_.size());
        while (const std::optional<std::size_t> pivot = coefficients.last_one()) {
            std::optional<Equation>& kept = by_pivot_[*pivot];
            if (!kept) {
                kept = Equation{std::move(coefficients), value};
                ++rank_;
                return true;
            }
            coefficients ^= kept->coefficients;
            value ^= kept->value;
        }
        if (value) consistent_ = false;  // What is left reads 0 = 1.
        return false;
    }

    /// The rank of the coefficient matrix. A consistent system has 2^(unknowns - rank) solutions.
    std::size_t rank() const { return rank_; }

    /// The solution whose free unknowns are all 0, or nothing if the equations contradict each other.
    std::optional<Gf2Vector> solve() const {
        if (!consistent_) return std::nullopt;
        Gf2Vector solution(by_pivot_.size());
        // Apart from its pivot, an equation holds only earlier unknowns, which are already solved.
        for (std::size_t pivot = 0; pivot < by_pivot_.size(); ++pivot) {
            const std::optional<Equation>& kept = by_pivot_[pivot];
            if (kept && kept->coefficients.dot(solution) != kept->value) solution.flip(pivot);
        }
        return solution;
    }

private:
    struct Equation {
        Gf2Vector coefficients;
        bool value = false;
    };

    std::vector<std::optional<Equation>> by_pivot_;
    std::size_t rank_ = 0;
    bool consistent_ = true;
};

}  // namespace xorjudge
