// The contracts that end on one day have at most m + 1 different sets. Keeps each set with its number of contracts.
// O(n m).
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

struct Group {
    std::uint32_t set = 0;
    int contracts = 0;
};

// Makes every contract one day longer, and merges the groups whose sets become equal.
void extend(std::vector<Group>& groups, std::uint32_t given) {
    std::size_t kept = 0;
    for (Group group : groups) {
        group.set |= given;
        if (kept > 0 && groups[kept - 1].set == group.set) {
            groups[kept - 1].contracts += group.contracts;
        } else {
            groups[kept++] = group;
        }
    }
    groups.resize(kept);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int days = 0;
    std::size_t permissions = 0;
    std::cin >> days >> permissions;
    std::vector<std::int64_t> by_size(permissions + 1);
    std::vector<Group> groups;
    for (int day = 0; day < days; ++day) {
        std::uint32_t given = 0;
        std::cin >> given;
        groups.push_back({.set = 0, .contracts = 1});
        extend(groups, given);
        for (const Group& group : groups) by_size[std::popcount(group.set)] += group.contracts;
    }
    for (std::size_t size = 0; size <= permissions; ++size)
        std::cout << by_size[size] << (size < permissions ? ' ' : '\n');
}
