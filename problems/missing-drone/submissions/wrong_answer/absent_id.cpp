// Wrong: looks for an id that never came back, and finds none when the missing drone shares its id.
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
    std::sort(returned.begin(), returned.end());
    long long missing = 0;
    for (const long long id : left) {
        if (!std::binary_search(returned.begin(), returned.end(), id)) missing = id;
    }
    std::cout << missing << '\n';
}
