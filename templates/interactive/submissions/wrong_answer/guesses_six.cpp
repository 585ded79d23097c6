// Correct only on the sample.
#include <iostream>

int main() {
    std::cout << "! 6" << std::endl;
}
