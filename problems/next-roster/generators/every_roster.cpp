// Every set of available workers among the `workers` workers from number `first` on, with each of its rosters.
#include <utility>
#include <vector>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto workers = arguments.integer("workers", 1, 7);
        const auto first = arguments.integer_or("first", 0, {{workers}} - workers, 0);

        std::vector<std::pair<std::int64_t, std::int64_t>> questions;
        for (std::int64_t available = 1; available < std::int64_t{1} << workers; ++available) {
            for (std::int64_t roster = 1; roster <= available; ++roster) {
                if ((roster & ~available) == 0) questions.emplace_back(available << first, roster << first);
            }
        }
        out.line(questions.size());
        for (const auto& [available, roster] : questions) out.line(available, roster);
    });
}
