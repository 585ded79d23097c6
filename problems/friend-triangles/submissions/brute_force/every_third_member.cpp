// Too slow: for each friendship, goes through the shorter list of friends until it finds a common one. O(n^3).
#pragma GCC optimize("O3,unroll-loops")

#include <cstdint>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

bool has_any(const std::vector<char>& is_friend, const std::vector<std::uint16_t>& candidates) {
    for (const std::uint16_t candidate : candidates) {
        if (is_friend[candidate] != 0) return true;
    }
    return false;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t members = 0;
    std::cin >> members;
    std::vector<std::vector<char>> is_friend(members, std::vector<char>(members));
    std::vector<std::vector<std::uint16_t>> friends(members);
    for (std::size_t member = 0; member < members; ++member) {
        std::string digits;
        std::cin >> digits;
        for (std::uint16_t other = 0; other < members; ++other) {
            const char digit = digits[digits.size() - 1 - other / 4];
            const int value = digit <= '9' ? digit - '0' : digit - 'a' + 10;
            is_friend[member][other] = static_cast<char>(value >> (other % 4) & 1);
            if (is_friend[member][other] != 0) friends[member].push_back(other);
        }
    }
    std::vector<int> fragile(members);
    for (std::size_t member = 0; member < members; ++member) {
        for (const std::size_t other : friends[member]) {
            if (std::pair(friends[other].size(), other) > std::pair(friends[member].size(), member)) continue;
            if (has_any(is_friend[member], friends[other])) continue;
            ++fragile[member];
            ++fragile[other];
        }
    }
    for (const int count : fragile) std::cout << count << ' ';
    std::cout << '\n';
}
