// The OR of the rows of a member's friends holds everybody with whom the member has a common friend. The other
// friendships are fragile. O(n^3 / 64).
#include <bitset>
#include <iostream>
#include <string>
#include <vector>

using Members = std::bitset<{{max_n}}>;

Members read_row() {
    std::string digits;
    std::cin >> digits;
    Members row;
    std::size_t member = 0;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
        const auto value = static_cast<unsigned>(*digit <= '9' ? *digit - '0' : *digit - 'a' + 10);
        for (int bit = 0; bit < 4; ++bit) row[member++] = (value >> bit & 1) != 0;
    }
    return row;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t members = 0;
    std::cin >> members;
    std::vector<Members> friends(members);
    for (Members& row : friends) row = read_row();
    for (std::size_t member = 0; member < members; ++member) {
        Members in_two_steps;
        for (std::size_t other = 0; other < members; ++other) {
            if (friends[member][other]) in_two_steps |= friends[other];
        }
        std::cout << (friends[member] & ~in_two_steps).count() << (member + 1 < members ? ' ' : '\n');
    }
}
