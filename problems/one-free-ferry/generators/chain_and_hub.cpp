// Parallel ferries, and nothing else of use, lead from island 1 to a chain of k islands. Each island of the chain has a
// bridge to a hub, and offers it a better price than the one before. So the hub improves k times, both with the voucher
// and without it, and a search that scans the hub's links each time takes k^2 steps. That stops SPFA, and Dijkstra's
// algorithm without the stale-entry check.
//
// With `dead_ends=1`, each island of the chain also has a very cheap dead end. That sends the next island to the back
// of the queue even in an SPFA that puts small prices first. `extra` bridges are too expensive to matter.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

struct Link {
    std::size_t from = 0;
    std::size_t to = 0;
    std::size_t price = 0;
    int is_ferry = 0;
};

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto dead_ends = arguments.integer<std::size_t>("dead_ends", 0, 1);
        const auto length = arguments.integer<std::size_t>("k", 1, ({{max_n}} - 2) / (1 + dead_ends));
        const std::size_t room = {{max_m}} - ((2 + dead_ends) * length - 1);
        const auto ferries = arguments.integer<std::size_t>("ferries", 1, room);
        const auto extra = arguments.integer<std::size_t>("extra", 0, room - ferries);

        constexpr std::size_t hub = 2;
        const auto names = random_permutation(random, (1 + dead_ends) * length, hub + 1);
        std::vector<Link> links(ferries, Link{.from = 1, .to = names[0], .price = 7, .is_ferry = 1});
        for (std::size_t place = 0; place < length; ++place) {
            links.push_back({.from = names[place], .to = hub, .price = 3 * (length - place)});
            if (place > 0) links.push_back({.from = names[place - 1], .to = names[place], .price = 2});
            if (dead_ends == 1) links.push_back({.from = names[place], .to = names[length + place], .price = 1});
        }
        for (std::size_t added = 0; added < extra; ++added) {
            links.push_back({.from = 1, .to = random.pick(names), .price = {{max_price}}});
        }
        shuffle(random, links);
        out.line(names.size() + 2, links.size());
        for (const Link& link : links) out.line(link.from, link.to, link.price, link.is_ferry);
    });
}
