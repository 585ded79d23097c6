#include "classroom/weights.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.hpp"

namespace xorjudge::classroom {
namespace {

constexpr double max_weight = 1'000'000;

std::size_t find_weighted_problem(std::string_view name, const std::vector<Strings>& names) {
    Strings ids;
    for (const Strings& own : names) {
        if (std::ranges::count(own, lowercase(name), lowercase) > 0) return ids.size();
        ids.push_back(own.front());
    }
    throw UsageError(fmt::format("--weights: there is no problem '{}'; {}", name, did_you_mean(name, ids)));
}

}  // namespace

std::vector<double> parse_weights(std::string_view text, const std::vector<Strings>& names) {
    const Strings items = split(text, ',');
    if (items.size() != names.size())
        throw UsageError(
            fmt::format("--weights has {} for {}; give one for each, with commas between them, and write "
                        "decimals with a point",
                        pluralize(items.size(), "weight"), pluralize(names.size(), "problem")));
    std::vector<double> weights(names.size(), -1);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string_view item = items[i];
        const std::size_t equals = item.rfind('=');
        const bool is_named = equals != std::string::npos;
        if (is_named != has_substring(text, "="))
            throw UsageError("--weights: name the problem in every weight, as in nim=30, or in none");
        const std::size_t problem = is_named ? find_weighted_problem(trimmed(item.substr(0, equals)), names) : i;
        const double weight = parse_decimal(trimmed(item.substr(equals + 1))).value_or(-1);
        const bool is_in_range = weight >= 0 && weight <= max_weight;  // false for NaN too
        if (!is_in_range)
            throw UsageError(fmt::format("--weights: '{}' is not a number of points from 0 to 1000000", item));
        if (weights[problem] >= 0)
            throw UsageError(fmt::format("--weights: {} has two weights", names[problem].front()));
        weights[problem] = weight;
    }
    if (std::ranges::max(weights) == 0) throw UsageError("--weights: some problem must be worth more than 0 points");
    return weights;
}

}  // namespace xorjudge::classroom
