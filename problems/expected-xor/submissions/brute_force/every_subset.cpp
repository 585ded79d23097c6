// Tries both fates of every packet. O(2^n).
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <vector>

struct Packet {
    std::uint32_t number = 0;
    double chance = 0;
};

double expected(const std::vector<Packet>& packets, std::size_t next, std::uint32_t result) {
    if (next == packets.size()) return result;
    const auto [number, chance] = packets[next];
    return chance * expected(packets, next + 1, result ^ number) + (1 - chance) * expected(packets, next + 1, result);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<Packet> packets(count);
    for (Packet& packet : packets) std::cin >> packet.number >> packet.chance;
    std::cout << std::fixed << std::setprecision(9) << expected(packets, 0, 0) << '\n';
}
