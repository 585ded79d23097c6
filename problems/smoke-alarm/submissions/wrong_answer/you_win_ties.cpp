// Wrong: lets you reach an exit in the same second as the smoke.
#include <iostream>
#include <string>
#include <vector>

constexpr int never = 1'000'000'000;

std::vector<int> times(const std::string& plan, std::size_t width, char source) {
    std::vector<int> time(plan.size(), never);
    std::vector<std::size_t> queue;
    for (std::size_t cell = 0; cell < plan.size(); ++cell) {
        if (plan[cell] != source) continue;
        time[cell] = 0;
        queue.push_back(cell);
    }
    for (std::size_t done = 0; done < queue.size(); ++done) {
        const std::size_t cell = queue[done];
        for (const std::size_t next : {cell - width, cell - 1, cell + 1, cell + width}) {
            if (time[next] != never || plan[next] == '#' || (plan[next] == '=' && source == 'Y')) continue;
            time[next] = time[cell] + 1;
            queue.push_back(next);
        }
    }
    return time;
}

int main() {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::cin >> rows >> columns;
    std::string plan(columns + 1, '#');
    for (std::string row; std::cin >> row;) plan += row + '#';
    plan.append(columns + 1, '#');
    const std::vector<int> smoke = times(plan, columns + 1, 'S');
    const std::vector<int> you = times(plan, columns + 1, 'Y');
    for (std::size_t cell = 0; cell < plan.size(); ++cell) {
        if (plan[cell] == 'E') std::cout << (you[cell] != never && you[cell] <= smoke[cell] ? you[cell] : -1) << '\n';
    }
}
