#pragma once

#include <vector>

// Returns the set of jars of each of the n barrels. Bit j of a set stands for jar j.
std::vector<int> plan(int n, int k, int d);

// Returns the spoiled barrel. `broken` is the broken jar, or -1.
int identify(int positive, int broken);
