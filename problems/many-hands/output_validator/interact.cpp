// A case holds n, k, the bowls, and a last line that the submission never sees: the other robot's style and seed. The
// game stops as soon as that robot could force a win, so it only ever moves in lost positions, and does so in its
// style.
#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "generators/interactor.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

using Bowls = std::vector<int>;

bool has_nuts(const Bowls& bowls) {
    return std::ranges::max(bowls) > 0;
}

// Moore's theorem: the player to move loses exactly when every binary column has a multiple of k + 1 ones.
bool is_lost(const Bowls& bowls, int hands) {
    for (int bit = 1; bit <= {{max_nuts}}; bit *= 2) {
        const auto ones = std::ranges::count_if(bowls, [&](int nuts) { return (nuts & bit) != 0; });
        if (ones % (hands + 1) != 0) return false;
    }
    return true;
}

// A lost position with any nuts has more than k bowls with nuts, so there is a bowl for every hand.
void make_move(Bowls& bowls, int hands, const std::string& style, Random& random) {
    std::vector<std::size_t> order;
    for (std::size_t bowl = 0; bowl < bowls.size(); ++bowl) {
        if (bowls[bowl] > 0) order.push_back(bowl);
    }
    if (style == "random") {
        shuffle(random, order);
        order.resize(random.integer<std::size_t>(1, static_cast<std::size_t>(hands)));
        for (const std::size_t bowl : order) bowls[bowl] -= random.any_magnitude<int>(1, bowls[bowl]);
        return;
    }
    std::ranges::stable_sort(order, [&](std::size_t left, std::size_t right) { return bowls[left] > bowls[right]; });
    order.resize(style == "one_nut" ? 1 : static_cast<std::size_t>(hands));
    for (const std::size_t bowl : order) --bowls[bowl];
}

void read_move(TokenReader& output, Bowls& bowls, int hands) {
    int changed = 0;
    for (std::size_t bowl = 0; bowl < bowls.size(); ++bowl) {
        const int left = output.integer<int>(concat("the nuts left in bowl ", bowl + 1), 0, bowls[bowl]);
        if (left < bowls[bowl]) ++changed;
        bowls[bowl] = left;
    }
    output.require(changed > 0, "your move takes no nuts");
    output.require(changed <= hands, "your move reaches into ", changed, " bowls, but k is ", hands);
    output.require(is_lost(bowls, hands), "after this move, the other robot can force a win");
}

int main(int argc, char** argv) {
    return run_interactor(argc, argv, [](Interactor& interactor) {
        const auto count = interactor.input.integer<std::size_t>("n", 1, {{max_n}});
        const auto hands = interactor.input.integer<int>("k", 1, {{max_n}});
        Bowls bowls = interactor.input.integers<int>("a bowl", count, 1, {{max_nuts}});
        const std::string style = interactor.input.one_of("the style", {"one_nut", "every_hand", "random"});
        Random random(interactor.input.integer<std::uint32_t>("the robot's seed"));

        interactor.send(count, hands);
        interactor.send(bowls);
        const bool starts = interactor.output.one_of("the choice", {"First", "Second"}) == "First";
        interactor.output.require(starts != is_lost(bowls, hands),
                                  "after this choice, the other robot can force a win");
        if (starts) read_move(interactor.output, bowls, hands);
        while (has_nuts(bowls)) {
            make_move(bowls, hands, style, random);
            interactor.send(bowls);
            read_move(interactor.output, bowls, hands);
        }
    });
}
