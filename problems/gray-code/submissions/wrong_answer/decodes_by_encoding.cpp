// Wrong: expects k ^ (k >> 1) to undo itself, as XOR with a fixed value does.
#include <bitset>
#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t digits = 0;
    int queries = 0;
    std::cin >> digits >> queries;
    for (int query = 0; query < queries; ++query) {
        std::string kind;
        std::string given;
        std::cin >> kind >> given;
        if (kind == "encode") {
            const unsigned long long position = std::stoull(given);
            std::cout << std::bitset<64>(position ^ (position >> 1)).to_string().substr(64 - digits) << '\n';
        } else {
            const unsigned long long word = std::stoull(given, nullptr, 2);
            std::cout << (word ^ (word >> 1)) << '\n';
        }
    }
}
