// Correct only for a multiple of four.
#include <iostream>

int main() {
    std::cout << std::cin.rdbuf();
}
