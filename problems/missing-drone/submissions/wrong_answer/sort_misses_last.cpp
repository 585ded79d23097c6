// Wrong: compares the sorted lists as far as the shorter one goes, and so never blames the largest id.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<long long> left(count);
    std::vector<long long> returned(count - 1);
    for (long long& id : left) std::cin >> id;
    for (long long& id : returned) std::cin >> id;
    std::sort(left.begin(), left.end());
    std::sort(returned.begin(), returned.end());
    long long missing = left[0];
    for (std::size_t place = 0; place < returned.size(); ++place) {
        if (left[place] != returned[place]) {
            missing = left[place];
            break;
        }
    }
    std::cout << missing << '\n';
}
