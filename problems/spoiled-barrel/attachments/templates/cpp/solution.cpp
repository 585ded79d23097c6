#include "solution.h"

std::vector<int> plan(int n, int k, int d) {
    return std::vector<int>(n, 0);
}

int identify(int positive, int broken) {
    return 0;
}
