// Each of `hooks` hooks passes from guest to guest throughout [0, max], and is free for at most `gap` seconds between
// two of them. The cloakroom becomes full again at most arrivals.
#include <algorithm>
#include <utility>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto hooks = arguments.integer("hooks", 1, count);
        const auto latest = arguments.integer("max", count, {{max_time}});
        const auto gap = arguments.integer("gap", 0, {{max_time}});

        std::vector<std::pair<std::int64_t, std::int64_t>> stays;
        for (std::int64_t hook = 0; hook < hooks; ++hook) {
            const auto guests = static_cast<std::size_t>((count + hook) / hooks);
            std::int64_t time = 0;
            for (const std::int64_t turn : random_partition(random, latest, guests)) {
                const std::int64_t pause = random.integer(0, std::min(gap, turn - 1));
                stays.emplace_back(time + pause, time + turn);
                time += turn;
            }
        }
        shuffle(random, stays);
        out.line(count);
        for (const auto& [arrival, departure] : stays) out.line(arrival, departure);
    });
}
