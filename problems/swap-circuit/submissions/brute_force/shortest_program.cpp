// Breadth-first search over all that the registers can hold, for a shortest program. It gives up past four registers.
#include <iostream>
#include <vector>

// A state has four bits a register: the set of starting words whose XOR it holds.
constexpr unsigned most_registers = 4;

unsigned after_step(unsigned state, unsigned x, unsigned y) {
    return state ^ ((state >> (4 * y) & 15) << (4 * x));
}

int main() {
    unsigned count = 0;
    std::cin >> count;
    if (count > most_registers) {
        std::cerr << "too many registers\n";
        return 1;
    }
    unsigned start = 0;
    unsigned goal = 0;
    for (unsigned place = 0; place < count; ++place) {
        unsigned source = 0;
        std::cin >> source;
        start |= 1U << (4 * place + place);
        goal |= 1U << (4 * place + source - 1);
    }

    // A step with x != y undoes itself, so a search from the goal finds the way to it.
    struct Way {
        int steps = -1;
        unsigned x = 0;
        unsigned y = 0;
    };
    std::vector<Way> ways(1 << 16);
    ways[goal].steps = 0;
    std::vector<unsigned> queue{goal};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (unsigned x = 0; x < count; ++x) {
            for (unsigned y = 0; y < count; ++y) {
                const unsigned state = after_step(queue[next], x, y);
                if (x == y || ways[state].steps >= 0) continue;
                ways[state] = {ways[queue[next]].steps + 1, x, y};
                queue.push_back(state);
            }
        }
    }
    std::cout << ways[start].steps << '\n';
    for (unsigned state = start; state != goal; state = after_step(state, ways[state].x, ways[state].y)) {
        std::cout << ways[state].x + 1 << ' ' << ways[state].y + 1 << '\n';
    }
}
