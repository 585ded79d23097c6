// The mail boat between the two runs. Only the numbers on the postcards get through, and the bundles are shuffled. The
// reports wait in the feedback folder, which a submission never sees.
#include <fcntl.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "generators/checker.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

constexpr std::string_view sent_file = "sent.txt";

using Numbers = std::vector<int>;
using Loss = std::vector<std::size_t>;  // the places of the lost postcards

struct Sizes {
    std::size_t reports = 0;
    std::size_t length = 0;
    int largest = 0;
};

// The same bundles always meet the same losses, and a bundle that is changed to dodge them meets others.
std::uint64_t seed_from(const std::vector<Numbers>& bundles) {
    std::uint64_t hash = 1;
    for (const Numbers& bundle : bundles) {
        for (const int number : bundle) hash = hash * 1000003 + static_cast<std::uint64_t>(number);
    }
    return hash;
}

// Every possible loss, in random order. Mistakes gather at the ends of a bundle, so the losses there come first.
std::vector<Loss> all_losses(Random& random, std::size_t cards) {
    std::vector<Loss> losses(1);
    for (std::size_t second = 0; second < cards; ++second) {
        losses.push_back({second});
        for (std::size_t first = 0; first < second; ++first) losses.push_back({first, second});
    }
    shuffle(random, losses);
    const auto is_near_end = [&](std::size_t card) { return card < 4 || card + 4 >= cards; };
    std::ranges::stable_partition(losses, [&](const Loss& loss) { return std::ranges::all_of(loss, is_near_end); });
    return losses;
}

// A long bundle has more losses than a case can try. But if the bundles of two different reports differ in at most two
// postcards, then one loss makes them look the same, and no reader can be right about both.
void require_far_apart(const TokenReader& output, const std::vector<Numbers>& reports,
                       const std::vector<Numbers>& bundles) {
    for (std::size_t second = 0; second < bundles.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (reports[first] == reports[second]) continue;
            int differences = 0;
            for (std::size_t card = 0; card < bundles[first].size() && differences <= 2; ++card) {
                if (bundles[first][card] != bundles[second][card]) ++differences;
            }
            output.require(differences > 2, "reports ", first + 1, " and ", second + 1,
                           " differ, but two lost postcards can make their bundles look the same");
        }
    }
}

void deliver(Checker& checker, const Sizes& sizes) {
    std::vector<Numbers> reports(sizes.reports);
    std::vector<Numbers> bundles(sizes.reports);
    for (Numbers& report : reports) report = checker.input.integers<int>("a number", sizes.length, 0, sizes.largest);
    for (Numbers& bundle : bundles) {
        bundle = checker.output.integers<int>("a postcard", sizes.length + 2, 0, sizes.largest);
    }
    require_far_apart(checker.output, reports, bundles);

    // The losses are dealt in turn, so enough equal reports in a row meet them all.
    Random random(seed_from(bundles));
    const std::vector<Loss> losses = all_losses(random, sizes.length + 2);
    Writer sent;
    Writer& next = checker.feedback.next_pass();
    next.line("read", sizes.reports, sizes.length, std::bit_width(static_cast<unsigned>(sizes.largest)));
    for (const std::size_t index : random_permutation(random, sizes.reports)) {
        for (const std::size_t card : losses[index % losses.size()]) bundles[index][card] = -1;
        next.line(bundles[index]);
        sent.line(reports[index]);
    }
    write_file(checker.feedback.path(sent_file), sent.pending(), O_TRUNC);
}

void compare(Checker& checker, const Sizes& sizes) {
    const File file(checker.feedback.path(sent_file).c_str(), O_RDONLY);
    TokenReader sent(file.descriptor(), sent_file, Author::jury);
    for (std::size_t arrival = 1; arrival <= sizes.reports; ++arrival) {
        std::string lost;
        for (std::size_t card = 1; card <= sizes.length + 2; ++card) {
            if (checker.input.integer("a postcard") == -1) lost += concat(lost.empty() ? "" : " and ", card);
        }
        for (std::size_t place = 1; place <= sizes.length; ++place) {
            const auto expected = sent.integer("a number");
            const auto found = checker.output.integer("a number of a report");
            checker.output.require(found == expected, "number ", place, " of bundle ", arrival, " is ", expected,
                                   ", not ", found, "; lost postcards: ", lost.empty() ? "none" : lost);
        }
    }
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const bool is_first_run = checker.input.one_of("the run", {"send", "read"}) == "send";
        Sizes sizes;
        sizes.reports = checker.input.integer<std::size_t>("T", 1, {{max_t}});
        sizes.length = checker.input.integer<std::size_t>("n", 1, (1 << {{max_b}}) - 1);
        sizes.largest = (1 << checker.input.integer("b", 1, {{max_b}})) - 1;
        if (is_first_run) {
            deliver(checker, sizes);
        } else {
            compare(checker, sizes);
        }
    });
}
