// Wrong: it supposes that each cable is listed from parent to child, and after the cable that leads to the parent.
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t questions = 0;
    std::cin >> count >> questions;
    std::vector<std::uint64_t> from_root(count + 1);
    for (std::size_t cable = 1; cable < count; ++cable) {
        std::size_t parent = 0;
        std::size_t child = 0;
        std::uint64_t key = 0;
        std::cin >> parent >> child >> key;
        from_root[child] = from_root[parent] ^ key;
    }
    for (std::size_t question = 0; question < questions; ++question) {
        std::size_t source = 0;
        std::size_t target = 0;
        std::cin >> source >> target;
        std::cout << (from_root[source] ^ from_root[target]) << '\n';
    }
}
