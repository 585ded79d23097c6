// t questions about `workers` workers, of whom about `percent` in a hundred are available. The roster skips up to
// `skip` available workers, takes a run of up to `run`, and is random above it. A long skip puts the next code far
// away.
#include <algorithm>
#include <vector>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto questions = arguments.integer("t", 1, {{max_t}});
        const auto workers = arguments.integer("workers", 1, {{workers}});
        const auto percent = arguments.integer<std::uint64_t>("percent", 0, 100);
        const auto most_skipped = arguments.integer<std::size_t>("skip", 0, {{workers}} - 1);
        const auto longest_run = arguments.integer<std::size_t>("run", 1, {{workers}});

        out.line(questions);
        for (std::int64_t question = 0; question < questions; ++question) {
            const auto surely_available = random.integer(0, workers - 1);
            std::vector<std::int64_t> worths;
            for (std::int64_t worker = 0; worker < workers; ++worker) {
                if (worker == surely_available || random.chance(percent, 100))
                    worths.push_back(std::int64_t{1} << worker);
            }
            const auto begin = random.integer<std::size_t>(0, std::min(most_skipped, worths.size() - 1));
            const auto end = begin + random.integer<std::size_t>(1, longest_run);
            std::int64_t available = 0;
            std::int64_t roster = 0;
            for (std::size_t place = 0; place < worths.size(); ++place) {
                available += worths[place];
                if (place >= begin && (place < end || random.chance(1, 2))) roster += worths[place];
            }
            out.line(available, roster);
        }
    });
}
