// Finds the fewest rules from each address to the end, by trying every rule that starts there. O(w 2^w). It gives up
// on a large network.
#include <iostream>
#include <vector>

constexpr int most_bits = 20;

int main() {
    int bits = 0;
    int count = 0;
    std::cin >> bits >> count;
    if (bits > most_bits) {
        std::cerr << "too many addresses\n";
        return 1;
    }
    const int addresses = 1 << bits;
    std::vector<bool> trusted(addresses);
    for (int index = 0; index < count; ++index) {
        int address = 0;
        std::cin >> address;
        trusted[address] = true;
    }

    std::vector<int> fewest(addresses + 1);
    std::vector<int> step(addresses, 1);
    int next_trusted = addresses;
    for (int start = addresses - 1; start >= 0; --start) {
        if (trusted[start]) next_trusted = start;
        for (int size = 1; start + size <= next_trusted; size *= 2) {
            if (start % size == 0 && fewest[start + size] < fewest[start + step[start]]) step[start] = size;
        }
        fewest[start] = fewest[start + step[start]] + (trusted[start] ? 0 : 1);
    }
    std::cout << fewest[0] << '\n';
    for (int start = 0; start < addresses; start += step[start]) {
        if (!trusted[start]) std::cout << start << ' ' << step[start] << '\n';
    }
}
