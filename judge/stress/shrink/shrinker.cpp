#include "stress/shrink/shrinker.hpp"

#include <bit>

namespace xorjudge::stress {

Shrinker::Shrinker(engine::JobGraph& jobs, TestInput start, FailurePredicate still_fails, Clock::time_point deadline,
                   SearchThread* thread)
    : jobs_(jobs),
      best_(std::move(start)),
      still_fails_(std::move(still_fails)),
      deadline_(deadline),
      thread_(thread) {}

std::optional<std::size_t> Shrinker::try_candidates(std::size_t count, const CandidateFactory& make_candidate) {
    const auto test = [&](std::size_t index, const ShouldCancel& should_cancel) {
        if (thread_ != nullptr) thread_->wait_turn();
        auto candidate = make_candidate(index);
        const bool is_better = candidate && is_simpler(candidate->text, best_.text);
        return is_better && still_fails_(*candidate, should_cancel) ? std::move(candidate) : std::nullopt;
    };
    auto first = jobs_.find_first<TestInput>(count, test, [this] { return is_out_of_time(); });
    if (!first) return std::nullopt;
    best_ = std::move(first->second);
    ++steps_;
    return first->first;
}

void Shrinker::repeat_until_stable(const std::function<void()>& round) {
    for (std::size_t before = steps_ + 1; steps_ != before && !is_out_of_time();) {
        before = steps_;
        round();
    }
}

// Many bugs show at small values and near powers of two, so those are tried first. Then come a binary search over the
// bit width and one over the value. That finds the smallest failing value if there is a sharp threshold, as for an
// overflow, and otherwise gives up after a few steps.
void Shrinker::minimize_number(std::uint64_t value,
                               const std::function<std::optional<TestInput>(std::uint64_t)>& with_value) {
    const auto try_values = [&](std::vector<std::uint64_t> values) {
        std::erase_if(values, [&](std::uint64_t other) { return other >= value; });
        const auto taken = try_candidates(values.size(), [&](std::size_t i) { return with_value(values[i]); });
        if (taken) value = values[*taken];
        return taken.has_value();
    };
    if (try_values({0, 1, 2, 3}) || value <= 4) return;
    for (int low = 2, high = static_cast<int>(std::bit_width(value)); low < high && !is_out_of_time();) {
        const int middle = (low + high) / 2;
        const std::uint64_t power = std::uint64_t{1} << middle;
        if (try_values({power - 1, power, power + 1, power | (value & (power - 1))})) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    constexpr int max_misses = 6;
    std::uint64_t passing_value = std::bit_floor(value - 1);
    if (!try_values({value - 2, value - 1})) return;
    for (int misses = 0; passing_value + 1 < value && misses < max_misses && !is_out_of_time();) {
        const std::uint64_t middle = passing_value + (value - passing_value) / 2;
        if (try_values({middle})) continue;
        passing_value = middle;
        ++misses;
    }
}

}  // namespace xorjudge::stress
