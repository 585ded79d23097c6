// n dishes with few ingredients, and up to `max` portions each. A label has each ingredient with a chance of `percent`
// in a hundred. Without that argument, the labels are the n different ones with the most supersets. The need is
// `extra` more than what a random list of k ingredients leaves.
#include <algorithm>
#include <bit>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

std::vector<std::uint32_t> random_labels(Random& random, std::size_t dishes, int ingredients, std::uint64_t percent) {
    std::vector<std::uint32_t> labels(dishes);
    for (std::uint32_t& label : labels) {
        for (int ingredient = 0; ingredient < ingredients; ++ingredient) {
            if (random.chance(percent, 100)) label |= 1U << ingredient;
        }
    }
    return labels;
}

// Labels repeat only when all have been used.
std::vector<std::uint32_t> lightest_labels(Random& random, std::size_t dishes, int ingredients) {
    std::vector<std::uint32_t> labels;
    for (int size = 0; labels.size() < dishes; size = (size + 1) % (ingredients + 1)) {
        std::vector<std::uint32_t> of_this_size;
        for (std::uint32_t label = 0; label < 1U << ingredients; ++label) {
            if (std::popcount(label) == size) of_this_size.push_back(label);
        }
        shuffle(random, of_this_size);
        labels.insert(labels.end(), of_this_size.begin(), of_this_size.end());
    }
    labels.resize(dishes);
    shuffle(random, labels);
    return labels;
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto dishes = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto ingredients = arguments.integer<int>("m", 1, {{max_m}});
        const auto most = arguments.integer_or("max", 1, {{max_portions}}, {{max_portions}});
        const auto listed = arguments.integer<std::size_t>("k", 0, static_cast<std::size_t>(ingredients));
        std::int64_t need = arguments.integer_or("extra", 0, 1, 0);

        const auto labels =
            arguments.has("percent")
                ? random_labels(random, dishes, ingredients, arguments.integer<std::uint64_t>("percent", 0, 100))
                : lightest_labels(random, dishes, ingredients);
        const auto portions = random_array(random, dishes, 1, most);
        std::uint32_t list = 0;
        for (const auto ingredient : distinct_values(random, listed, 0, ingredients - 1)) list |= 1U << ingredient;
        for (std::size_t dish = 0; dish < dishes; ++dish) {
            if ((labels[dish] & list) == 0) need += portions[dish];
        }
        out.line(dishes, ingredients, std::clamp<std::int64_t>(need, 1, {{max_need}}));
        for (std::size_t dish = 0; dish < dishes; ++dish) out.line(labels[dish], portions[dish]);
    });
}
