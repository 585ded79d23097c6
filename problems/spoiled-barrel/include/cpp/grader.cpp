// Prints the plan, and the answer to every report that the plan allows. The grader holds no secret and gives no
// verdict: the reports follow from the plan, they are sorted by value and not by barrel, and the checker judges them.
#include <cstdio>
#include <set>
#include <vector>

#include "solution.h"

int main() {
    int barrels = 0;
    int jars = 0;
    int spoonfuls = 0;
    if (std::scanf("%d %d %d", &barrels, &jars, &spoonfuls) != 3) return 1;
    const std::vector<int> sets = plan(barrels, jars, spoonfuls);
    std::printf("%zu\n", sets.size());
    for (std::size_t barrel = 0; barrel < sets.size(); ++barrel) std::printf(barrel == 0 ? "%d" : " %d", sets[barrel]);
    std::printf("\n");

    for (int broken = -1; broken < jars; ++broken) {
        const int lost = broken < 0 ? 0 : 1 << broken;
        std::set<int> reports;
        for (const int set : sets) reports.insert(set & ~lost);
        for (const int positive : reports) std::printf("%d %d %d\n", positive, broken, identify(positive, broken));
    }
}
