// Wrong: a signed reading turns negative when lamp 63 is lit.
#include <iostream>
#include <string>

int main() {
    long long reading = 0;
    int commands = 0;
    std::cin >> reading >> commands;
    std::string word;
    int lamp = 0;
    while (std::cin >> word >> lamp) {
        if (word == "on") reading |= 1LL << lamp;
        if (word == "off") reading &= ~(1LL << lamp);
        if (word == "flip") reading ^= 1LL << lamp;
        if (word == "test") {
            std::cout << (((reading >> lamp) & 1) != 0 ? "lit" : "dark") << '\n';
        } else {
            std::cout << reading << '\n';
        }
    }
}
