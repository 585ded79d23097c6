// Wrong: finds the largest size that fits with log2, which rounds up just below a large power of two.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

int main() {
    int bits = 0;
    std::size_t count = 0;
    std::cin >> bits >> count;
    std::vector<long long> ends(count);
    for (long long& end : ends) std::cin >> end;
    ends.push_back(1LL << bits);
    std::vector<std::string> rules;
    long long start = 0;
    for (const long long end : ends) {
        while (start < end) {
            long long size = 1LL << static_cast<int>(std::log2(end - start));
            if (start != 0) size = std::min(size, start & -start);
            rules.push_back(std::to_string(start) + ' ' + std::to_string(size));
            start += size;
        }
        start = end + 1;
    }
    std::cout << rules.size() << '\n';
    for (const std::string& rule : rules) std::cout << rule << '\n';
}
