// n codes from a subspace of the given rank, apart from `outliers` of them, which may be anything. Each end of a trip
// is at or next to an outlier or an end of the line, so even a long trip's answer hangs on its exact ends.
// But `anywhere` percent of the ends are at any station, so that few trips share one.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "generators/subspaces.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr auto most_bits = static_cast<std::size_t>(std::bit_width<std::uint64_t>({{max_value}}));
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto passengers = arguments.integer("q", 1, {{max_q}});
        const auto bits = arguments.integer_or<std::size_t>("bits", 1, most_bits, most_bits);
        const auto rank = arguments.integer<std::size_t>("rank", 0, bits);
        const auto outliers = arguments.integer<std::size_t>("outliers", 0, count);
        const auto anywhere_percent = arguments.integer_or<std::uint64_t>("anywhere", 0, 100, 0);
        const std::uint64_t high = (std::uint64_t{1} << bits) - 1;

        const auto subspace = random_subspace(random, rank, bits);
        std::vector<std::uint64_t> codes(count);
        for (std::uint64_t& code : codes) code = random_member(random, subspace);
        auto landmarks = distinct_values<std::size_t>(random, outliers, 1, count);
        for (const std::size_t station : landmarks) codes[station - 1] = random.draw(high);
        landmarks.push_back(1);
        landmarks.push_back(count);
        const auto pick_an_end = [&] {
            if (anywhere_percent > 0 && random.chance(anywhere_percent, 100)) return 1 + random.index(count);
            const std::size_t landmark = random.pick(landmarks);
            return std::clamp<std::size_t>(landmark - 1 + random.index(3), 1, count);
        };

        out.line(count, passengers);
        out.line(codes);
        for (std::int64_t passenger = 0; passenger < passengers; ++passenger) {
            const std::size_t one_end = pick_an_end();
            const std::size_t other_end = pick_an_end();
            out.line(std::min(one_end, other_end), std::max(one_end, other_end), random.draw(high));
        }
    });
}
