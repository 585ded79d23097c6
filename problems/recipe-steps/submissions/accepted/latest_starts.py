"""A depth-first search finds how long before the finish each step must start, and every step starts that late. A rule
that leads back into the search's path closes a circle. O(n + m)."""
import sys

NEW, ON_PATH, DONE = range(3)


def solve(durations: list[int], rules: list[list[tuple[int, int]]]) -> tuple[str, int, list[int]]:
    state = [NEW] * len(durations)
    lead = durations[:]
    for first in range(len(durations)):
        path = [first]
        while path:
            step = path[-1]
            state[step] = ON_PATH
            if not rules[step]:
                state[path.pop()] = DONE
                continue
            after, wait = rules[step][-1]
            if state[after] == ON_PATH:
                circle = path[path.index(after):]
                return "NO", len(circle), [member + 1 for member in circle]
            if state[after] == NEW:
                path.append(after)
            else:
                lead[step] = max(lead[step], durations[step] + wait + lead[after])
                rules[step].pop()
    finish = max(lead)
    return "YES", finish, [finish - minutes for minutes in lead]


def main() -> None:
    read = sys.stdin.buffer.readline
    steps, rule_count = map(int, read().split())
    durations = [int(token) for token in read().split()]
    rules: list[list[tuple[int, int]]] = [[] for _ in range(steps)]
    for _ in range(rule_count):
        before, after, wait = read().split()
        rules[int(before) - 1].append((int(after) - 1, int(wait)))
    word, number, values = solve(durations, rules)
    print(word, number, " ".join(map(str, values)), sep="\n")


if __name__ == "__main__":
    main()
